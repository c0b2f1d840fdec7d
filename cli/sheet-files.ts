// A pack's sheets on disk: a workbook, a folder of CSV files, or one of those.
import { createReadStream } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import type { NamedBytes } from '../spreadsheets/csv.js';
import { LIMITS, pastLimit } from '../spreadsheets/limits.js';
import type { Tab } from '../spreadsheets/tabs.js';

/** The sheets at a path, or `null` if it is not a spreadsheet or a folder. */
export async function readSheets(path: string): Promise<Tab[] | null> {
  const isFolder = (await stat(path)).isDirectory();
  if (!isFolder && !/\.(xls[xm]?|ods|numbers|[ct]sv)$/i.test(path)) return null;
  // The spreadsheet libraries are loaded only for those who use them.
  const [{ isCsv }, { readTabs }] = await Promise.all([
    import('../spreadsheets/csv.js'),
    import('../spreadsheets/files.js'),
  ]);
  const paths = isFolder
    ? (await readdir(path))
        .filter(isCsv)
        .sort()
        .map((name) => join(path, name))
    : [path];
  if (paths.length > LIMITS.files) throw pastLimit(path, 'files');
  const files: NamedBytes[] = [];
  let room: number = LIMITS.bytes;
  for (const file of paths) {
    const bytes = await buffer(createReadStream(file, { end: room }));
    room -= bytes.length;
    if (room < 0) throw pastLimit(path, 'bytes');
    files.push({ name: basename(file), bytes });
  }
  return readTabs(path, files);
}
