// A pack as pages of cells, ready to be written as a workbook or as CSV files.
import { InvalidDataError } from 'age-of-sail/core';
import { capitalised } from 'age-of-sail/core/authoring';
import { cellOf } from './cells.js';
import { type Column, columnsOf } from './columns.js';
import { inWords, type Path, valueAt, withValue } from './data.js';
import type { LaidOut, Matrix } from './layout.js';
import { gridOf } from './matrix.js';
import { Shape } from './shape.js';
import { FIRST_SHEET, type FixedRow, firstHeadPath, rowShape, type Sheet, sheetsOf, UNNAMED } from './sheets.js';

/** A cell to be written. */
export interface PageCell {
  readonly value: string | number | null;
  /** A `head` names a row or column, and a `hint` is only to be read. */
  readonly role: 'head' | 'hint' | 'value' | 'reconstructed';
  /** Whether what is typed into it must stay text. */
  readonly isText: boolean;
}

/** A sheet to be written. */
export interface Page {
  readonly name: string;
  readonly notes: readonly string[];
  /** The headings, and then the rows. */
  readonly rows: readonly (readonly PageCell[])[];
  /** Whether rows may be added. */
  readonly canGrow: boolean;
}

/** The most that Excel keeps in a cell. */
const LONGEST_CELL = 32_767;
const [MOST_HINTS, LONGEST_HINT] = [12, 250];

const head = (value: string | number): PageCell => ({ value, role: 'head', isText: typeof value === 'string' });

/** The source of the nearest part that holds a path. */
const sourceOf = (pack: unknown, path: Path): unknown =>
  path.map((_, at) => valueAt(pack, [...path.slice(0, at + 1), 'source'])).findLast(Boolean);

function rowsOf(sheet: Sheet, pack: unknown): readonly FixedRow[] {
  const firstAt = firstHeadPath(sheet);
  const first = Number(firstAt ? valueAt(pack, firstAt) : (sheet.heads ?? 1));
  const list = valueAt(pack, sheet.path);
  return (
    sheet.rows ?? (Array.isArray(list) ? list : []).map((_, at) => ({ head: first + at, path: [...sheet.path, at] }))
  );
}

/** What may be typed in the columns whose words a user could not guess. */
function hintsOf(columns: readonly Column[], row: Shape): string {
  const hints = new Set<string>();
  for (const { path } of columns) {
    const shape = row.at(path);
    const field = path.findLast((key) => typeof key === 'string');
    const hasWords = shape.choices.length > 1 || shape.at([0]).choices.length > 1;
    if (hasWords && shape.hint.length <= LONGEST_HINT && !path.includes('source'))
      hints.add(`${capitalised(inWords([field ?? 'values']))}: ${shape.hint}.`);
  }
  return [...hints].slice(0, MOST_HINTS).join(' ');
}

function valueCell(path: Path, shape: Shape, pack: unknown, ifEmpty: string | null = null): PageCell {
  const at = shape.at(path);
  const value = cellOf(valueAt(pack, path), at) ?? ifEmpty;
  if (String(value).length > LONGEST_CELL) {
    throw new InvalidDataError({ path: `pack.${path.join('.')}`, message: 'is too long for a cell: keep it as JSON' });
  }
  const role = valueAt(sourceOf(pack, path), ['kind']) === 'reconstructed' ? 'reconstructed' : 'value';
  return { value, role, isText: !at.allows('integer', 'number') };
}

function sourceNote({ path }: Sheet, pack: unknown): string {
  const source = sourceOf(pack, path);
  return source ? `Source (${valueAt(source, ['kind'])}): ${valueAt(source, ['note'])}` : '';
}

function matrixPageOf(sheet: Sheet, matrix: Matrix, shape: Shape, pack: unknown): Page {
  const { down, across, layers, cells, pathOf } = gridOf(sheet, matrix, shape, pack);
  const filled = withValue(pack, sheet.path, cells);
  const body = layers.flatMap((layer) =>
    down.map((row) => [
      ...[row, inWords([layer])].map(head),
      ...across.map((column) => valueCell(pathOf(row, column, layer), shape, filled)),
    ]),
  );
  const hint = `Results: ${shape.at([...sheet.path, 0, ...layers.slice(0, 1)]).hint}.`;
  const notes = [sheet.note, sourceNote(sheet, pack), hint].filter(Boolean);
  const headings = [String(sheet.down), matrix.layers, ...across];
  return { name: sheet.name, notes, rows: [headings.map(head), ...body], canGrow: true };
}

function pageOf(sheet: Sheet, shape: Shape, pack: unknown): Page {
  if (sheet.matrix) return matrixPageOf(sheet, sheet.matrix, shape, pack);
  const rows = rowsOf(sheet, pack);
  const columns = columnsOf(
    sheet,
    shape,
    pack,
    rows.map(({ path }) => valueAt(pack, path)),
  );
  // An empty row would be skipped.
  const cellAt = (path: Path): PageCell =>
    valueCell(path, shape, pack, !sheet.down && path.length === sheet.path.length + 1 ? '[]' : null);
  const { down, isValues, across } = sheet;
  const notes = [
    `${sheet.note}${across ? ` The columns go by ${across.title}.` : ''}`,
    sourceNote(sheet, pack),
    isValues ? '' : hintsOf(columns, rowShape(sheet, shape)),
  ];
  const headings = [...(down ? [down] : []), ...columns.map((column) => column.head), ...(isValues ? ['allowed'] : [])];
  const body = rows.map((row): PageCell[] => [
    ...(down ? [head(row.head)] : []),
    ...columns.map(({ path }) => cellAt([...row.path, ...path])),
    ...(isValues ? [{ value: shape.at(row.path).hint || null, role: 'hint', isText: true } as const] : []),
  ]);
  return { name: sheet.name, notes: notes.filter(Boolean), rows: [headings.map(head), ...body], canGrow: !sheet.rows };
}

/** The pages of an engine's pack. The default pack is given a new id, since changes to it need one. */
export function pagesOf({ engine, sheets }: LaidOut): readonly Page[] {
  const { game, pack, defaultPack, title } = engine;
  const shape = Shape.of(engine);
  const shown = { ...pack, game, id: pack.id === defaultPack.id ? UNNAMED : pack.id };
  return sheetsOf(shape, sheets).map((sheet) =>
    pageOf(
      sheet.name === FIRST_SHEET ? { ...sheet, note: `The components of ${title}. ${sheet.note}` } : sheet,
      shape,
      shown,
    ),
  );
}
