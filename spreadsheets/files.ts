// The files that hold a pack as sheets.
import { InvalidDataError } from 'age-of-sail/core';
import { isCsv, type NamedBytes, readCsvFiles } from './csv.js';
import { readWorkbook } from './read-workbook.js';
import type { Tab } from './tabs.js';

/** The sheets in one workbook, or in some CSV files. `path` names them all in an error. */
export async function readTabs(path: string, files: readonly NamedBytes[]): Promise<Tab[]> {
  const [first] = files;
  if (first && files.every(({ name }) => isCsv(name))) return readCsvFiles(path, files);
  if (first && files.length === 1) return readWorkbook(path, first.bytes);
  throw new InvalidDataError({ path, message: first ? 'must be one workbook, or CSV files only' : 'has no CSV files' });
}
