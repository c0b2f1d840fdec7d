// Finds the headings on a user's sheet, wherever they are and in whatever order.
import { nearestWord, quoted } from 'age-of-sail/core/authoring';
import { type Cell, isBlank } from './cells.js';
import type { Column } from './columns.js';
import { isUnder, type Path, squashed } from './data.js';
import type { Findings } from './findings.js';
import type { Sheet } from './sheets.js';
import { cellName, type Reading, type Tab } from './tabs.js';

/** A row under the headings, with its place in the file. */
export interface Line {
  readonly at: number;
  readonly cells: readonly Cell[];
}

/** A user's sheet, with its headings understood. */
export interface Table {
  /** The column of the row heads, if the sheet has them. */
  readonly heads: number;
  readonly columns: readonly { readonly at: number; readonly path: Path }[];
  readonly lines: readonly Line[];
}

/** How many filled rows may stand above the headings. */
const LONGEST_TITLE = 50;

const linesOf = ({ rows }: Reading): readonly Line[] =>
  rows.flatMap((cells, at) => (cells.every(isBlank) ? [] : { at, cells }));

/** The table on a tab, or `null` if it has none. `expected` are the columns that an export has. */
export function tableOn(
  tab: Tab,
  sheet: Sheet,
  expected: readonly Column[],
  find: (heading: unknown) => Path | null,
  findings: Findings,
): Table | null {
  const isDown = (cell: Cell): boolean => sheet.down !== undefined && squashed(cell) === squashed(sheet.down);
  const score = ({ cells }: Line): number =>
    sheet.down && !cells.some(isDown) ? 0 : new Set(cells.flatMap((cell) => find(cell)?.join('/') ?? [])).size;
  const [best] = tab.readings
    .flatMap((reading) => {
      const lines = linesOf(reading);
      const width = lines.reduce((most, { cells }) => Math.max(most, cells.length), 0);
      const top = lines.slice(0, LONGEST_TITLE);
      return top.map((line) => ({ reading, line, score: score(line), overhang: width - line.cells.length }));
    })
    .sort((a, b) => b.score - a.score || a.overhang - b.overhang);
  if (!best?.score) {
    const some = [...(sheet.down ? [sheet.down] : []), ...expected.map(({ head }) => head)].slice(0, 3);
    findings.report(tab.name, `has no row of headings, such as ${some.map(quoted).join(', ')}`);
    return null;
  }
  const { reading, line: header } = best;
  if (reading.brokenRow !== undefined) {
    findings.report(cellName(tab, reading.brokenRow, 0), 'begins a row in which a quotation mark is not closed');
    return null;
  }
  const heads = header.cells.findIndex(isDown);
  const columns: { at: number; path: Path }[] = [];
  const strangers: number[] = [];
  for (const [at, cell] of header.cells.entries()) {
    if (at === heads || isBlank(cell) || (sheet.isValues && squashed(cell) === 'allowed')) continue;
    const path = find(cell);
    const twin = path && columns.find((column) => isUnder(column.path, path) || isUnder(path, column.path));
    if (twin)
      findings.report(cellName(tab, header.at, at), `repeats the column at ${cellName(tab, header.at, twin.at)}`);
    else if (path) columns.push({ at, path });
    else strangers.push(at);
  }
  const missing = expected
    .filter(({ path }) => !columns.some((column) => isUnder(column.path, path) || isUnder(path, column.path)))
    .map(({ head }) => String(head));
  for (const at of strangers) {
    const [heading, cell] = [header.cells[at], cellName(tab, header.at, at)];
    const meant = nearestWord(String(heading).trim(), missing);
    if (meant) findings.report(cell, `is not a heading of this sheet. Did you mean ${quoted(meant)}?`);
    else if (sheet.across && (heading instanceof Date || /^\W*\d/.test(String(heading)))) {
      findings.report(cell, `is not a head of this chart; they are ${expected.map(({ head }) => head).join(', ')}`);
    } else findings.ignored.push(`the column ${quoted(String(heading))} at ${cell}`);
  }
  const isHeader = ({ cells }: Line): boolean =>
    cells.every((cell, at) => squashed(cell) === squashed(header.cells[at]));
  const lines = linesOf(reading).filter((line) => line.at > header.at && !isHeader(line));
  for (const { at, cells } of lines) {
    const extra = cells.findIndex((cell, column) => column >= header.cells.length && !isBlank(cell));
    if (extra >= 0)
      findings.report(cellName(tab, at, extra), 'has no heading: put any value with a separator in quotes');
  }
  const isUsed = ({ cells }: Line): boolean => !isBlank(cells[heads]) || columns.some(({ at }) => !isBlank(cells[at]));
  return { heads, columns, lines: lines.filter(isUsed) };
}
