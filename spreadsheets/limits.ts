import { InvalidDataError } from 'age-of-sail/core';

/** The most that is read of a workbook, or of a folder of CSV files. */
export const LIMITS = { bytes: 5_000_000, unpackedBytes: 30_000_000, files: 1000, cells: 1_000_000 } as const;

/** The refusal of a file that is past a limit. */
export const pastLimit = (path: string, limit: keyof typeof LIMITS): InvalidDataError =>
  new InvalidDataError({
    path,
    message: {
      bytes: 'is larger than the limit of 5 MB',
      unpackedBytes: 'unpacks to more than the limit of 30 MB',
      files: 'holds more than the limit of 1,000 files',
      cells: 'spans more than the limit of 1,000,000 cells: delete what lies far below or beside the tables',
    }[limit],
  });
