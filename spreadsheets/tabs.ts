// The sheets of a user's file, and which of the game's each one is.
import { InvalidDataError, type Problem } from 'age-of-sail/core';
import { nearestWord, quoted } from 'age-of-sail/core/authoring';
import type { Cell } from './cells.js';
import { squashed } from './data.js';
import { FIRST_SHEET, type Sheet } from './sheets.js';

/** A sheet's cells, by row. */
export interface Reading {
  readonly rows: readonly (readonly Cell[])[];
  /** The row at which a quotation mark is left open, if one is. */
  readonly brokenRow?: number | undefined;
}

/** A workbook's sheet, or a CSV file. */
export interface Tab {
  readonly name: string;
  /** A CSV file has one for each separator that it may use. Only the headings can tell which is right. */
  readonly readings: readonly Reading[];
}

const columnName = (at: number): string =>
  (at >= 26 ? columnName(Math.floor(at / 26) - 1) : '') + String.fromCharCode(65 + (at % 26));

/** A cell as a spreadsheet names it, such as `Ships!C7`. Rows and columns count from 0. */
export const cellName = ({ name }: Tab, row: number, column: number): string =>
  `${name}!${columnName(column)}${row + 1}`;

const plainName = (name: string): string => squashed(name.replace(/\.[ct]sv$/i, '').replaceAll(',', ''));

/** Whether a tab has a sheet's name. Spreadsheets save CSV files as `book-Sheet.csv` or `book - Sheet.csv`. */
function isNamed({ name }: Tab, sheet: string): boolean {
  const parts = /\.[ct]sv$/i.test(name) ? name.split('-') : [name];
  return parts.some((_, at) => plainName(parts.slice(at).join('-')) === plainName(sheet));
}

/** The game that the first sheet names, if it is there. */
export function gameIn(tabs: readonly Tab[]): string | undefined {
  const readings = tabs.find((tab) => isNamed(tab, FIRST_SHEET))?.readings ?? [];
  for (const { rows } of readings) {
    const column = rows.map((row) => row.findIndex((cell) => squashed(cell) === 'value')).find((at) => at >= 0);
    const game = rows.find((row) => row.some((cell) => squashed(cell) === 'game'))?.[column ?? -1];
    if (game) return String(game).trim().toLowerCase();
  }
  return undefined;
}

/**
 * The tab of each sheet that the user has kept. Tabs of his own are added to `ignored`.
 * @throws `InvalidDataError` if a name is repeated or looks mistyped, or if no tab is known.
 */
export function matchTabs(sheets: readonly Sheet[], tabs: readonly Tab[], ignored: string[]): Map<Sheet, Tab> {
  const matched = new Map<Sheet, Tab>();
  const problems: Problem[] = [];
  const longestFirst = sheets.toSorted((a, b) => b.name.length - a.name.length);
  const strangers = tabs.filter((tab) => {
    const sheet = longestFirst.find(({ name }) => isNamed(tab, name));
    const twin = sheet && matched.get(sheet);
    if (twin) problems.push({ path: tab.name, message: `is the same sheet as ${quoted(twin.name)}: keep only one` });
    if (sheet) matched.set(sheet, tab);
    return !sheet;
  });
  const missing = sheets.filter((sheet) => !matched.has(sheet)).map(({ name }) => name);
  for (const { name } of strangers) {
    const meant = nearestWord(name.replace(/\.[ct]sv$/i, ''), missing);
    if (meant) problems.push({ path: name, message: `is not a sheet of this game. Did you mean ${quoted(meant)}?` });
    else ignored.push(`the sheet ${quoted(name)}`);
  }
  if (matched.size === 0 && problems.length === 0) {
    problems.push({ path: 'pack', message: 'has no sheet of this game: name each as "pack export" does' });
  }
  if (problems.length > 0) throw new InvalidDataError(problems);
  return matched;
}
