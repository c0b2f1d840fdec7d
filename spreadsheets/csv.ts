// Sheets as CSV files.
import { InvalidDataError } from 'age-of-sail/core';
import Papa from 'papaparse';
import { MONTH } from './cells.js';
import type { Page } from './export.js';
import { LIMITS, pastLimit } from './limits.js';
import type { Tab } from './tabs.js';

/** A file's name and content. */
export interface NamedBytes {
  readonly name: string;
  readonly bytes: Uint8Array;
}

const SEPARATORS = [',', ';', '\t', '|'];
/** Text that a spreadsheet would take for a formula, or for a date as it does `may-28`. It goes behind an apostrophe. */
const NEEDS_GUARD = new RegExp(`^'*([=+\\-@\\t\\r].|${MONTH}[a-z]*[- ]\\d+$)`, 'is');

/** Whether a file in a folder is a sheet, and not a lock file or a hidden one. */
export const isCsv = (name: string): boolean => /^[^.~].*\.[ct]sv$/i.test(name);

/** A page as the text of a file. The byte-order mark tells Excel that it is UTF-8. */
export function writeCsv({ name, notes, rows }: Page): string {
  const width = rows[0]?.length ?? 1;
  const top = [name, ...notes, ''].map((line) => [line, ...Array(width - 1).fill('')]);
  const cells = [...top, ...rows.map((row) => row.map(({ value }) => value))];
  const safe = cells.map((row) =>
    row.map((cell) => (typeof cell === 'string' && NEEDS_GUARD.test(cell) ? `'${cell}` : cell)),
  );
  return `\uFEFF${Papa.unparse(safe)}\r\n`;
}

function textOf({ name, bytes }: NamedBytes): string {
  try {
    const text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    if (!text.includes('\0')) return text.replace(/\r\n?/g, '\n');
  } catch {}
  throw new InvalidDataError({ path: name, message: 'is not UTF-8 text: save it as "CSV UTF-8"' });
}

const unguarded = (cell: string): string => (cell.startsWith("'") && NEEDS_GUARD.test(cell) ? cell.slice(1) : cell);

/**
 * The sheets in some CSV files. `path` names them all in an error.
 * @throws `InvalidDataError` if one is not UTF-8, or they are past a limit.
 */
export function readCsvFiles(path: string, files: readonly NamedBytes[]): Tab[] {
  if (files.length > LIMITS.files) throw pastLimit(path, 'files');
  if (files.reduce((sum, { bytes }) => sum + bytes.length, 0) > LIMITS.bytes) throw pastLimit(path, 'bytes');
  let cells = 0;
  return files.map((file) => {
    const text = textOf(file);
    cells += text.length - text.replace(/[,;\t|\n]/g, '').length;
    if (cells > LIMITS.cells) throw pastLimit(path, 'cells');
    // A sheet of one column shows no separator, and may still have commas in its cells.
    const readings = SEPARATORS.filter((it) => it === ',' || it === ';' || text.includes(it)).map((delimiter) => {
      const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n', transform: unguarded });
      return { rows: data, brokenRow: errors[0]?.row };
    });
    return { name: file.name, readings };
  });
}
