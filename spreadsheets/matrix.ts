// A chart that a pack keeps as a list of cells, each of which names its row and its column and holds a few results.
import { nearestWord, quoted } from 'age-of-sail/core/authoring';
import { BadCell, readCell } from './cells.js';
import { type Fields, inWords, type Path, squashed, valueAt, withValue } from './data.js';
import { tableOn } from './header.js';
import type { Matrix } from './layout.js';
import type { Context } from './read-sheet.js';
import type { Shape } from './shape.js';
import type { Sheet } from './sheets.js';
import { cellName, type Tab } from './tabs.js';

/** A matrix as it is printed: a block of rows for each of a cell's results. */
export interface Grid {
  readonly down: readonly string[];
  readonly across: readonly string[];
  /** The fields that hold a cell's results. */
  readonly layers: readonly string[];
  /** The pack's cells that have a row and a column, in its order, and then empty ones for those that it lacks. */
  readonly cells: readonly Fields[];
  /** The path of one result, once `cells` is in the pack. */
  pathOf(row: string, column: string, layer: string): Path;
}

/** A sheet's matrix, with the rows and columns that the pack's two lists give it. */
export function gridOf({ path }: Sheet, { down, across }: Matrix, shape: Shape, pack: unknown): Grid {
  const listAt = (key: unknown): Fields[] => valueAt(pack, [...path.slice(0, -1), String(key)]) as Fields[];
  const [rows = [], columns = []] = [down, across].map((key) => listAt(key).map(({ id }) => String(id)));
  const isAt = (row: string, column: string) => (cell: Fields) => cell[down] === row && cell[across] === column;
  const kept = listAt(path.at(-1)).filter((it) => rows.includes(`${it[down]}`) && columns.includes(`${it[across]}`));
  const lacking = rows.flatMap((row) =>
    columns
      .filter((column) => !kept.some(isAt(row, column)))
      .map((column) => ({ id: `${row}-v-${column}`, [down]: row, [across]: column })),
  );
  const cells = [...kept, ...lacking];
  return {
    down: rows,
    across: columns,
    layers: shape.at([...path, 0]).keys.filter((key) => !['id', down, across].includes(key)),
    cells,
    pathOf: (row, column, layer) => [...path, cells.findIndex(isAt(row, column)), layer],
  };
}

/** The pack with what a tab says of a matrix. A row or column that is left out keeps its values. */
export function readMatrix(sheet: Sheet, matrix: Matrix, tab: Tab, pack: unknown, context: Context): unknown {
  const { shape, spellings, findings } = context;
  const grid = gridOf(sheet, matrix, shape, pack);
  const expected = [matrix.layers, ...grid.across].map((head, at) => ({ head, path: [at] }));
  const find = (heading: unknown): Path | null =>
    expected.find(({ head }) => squashed(head) === squashed(heading))?.path ?? null;
  const table = tableOn(tab, sheet, expected, find, findings);
  const layerColumn = table?.columns.find(({ path }) => path[0] === 0);
  if (table && !layerColumn) findings.report(tab.name, `has no column ${quoted(matrix.layers)}`);
  if (!table || !layerColumn) return pack;
  let read = withValue(pack, sheet.path, grid.cells);
  findings.place(sheet.path, tab.name);
  const seen = new Map<string, string>();
  for (const line of table.lines) {
    const headIn = (column: number, heads: readonly string[]): string | undefined => {
      const given = String(line.cells[column] ?? '').trim();
      const found = heads.find((head) => squashed(head) === squashed(given));
      if (found) return found;
      const meant = nearestWord(
        given,
        heads.map((head) => inWords([head])),
      );
      const advice = meant ? `. Did you mean ${quoted(meant)}?` : '';
      findings.report(
        cellName(tab, line.at, column),
        `has ${quoted(given)}, which is not a row of this sheet${advice}`,
      );
      return undefined;
    };
    const [row, layer] = [headIn(table.heads, grid.down), headIn(layerColumn.at, grid.layers)];
    if (!row || !layer) continue;
    const [key, first] = [`${row} ${layer}`, cellName(tab, line.at, table.heads)];
    if (seen.has(key)) findings.report(first, `repeats the row at ${seen.get(key)}`);
    seen.set(key, first);
    for (const { at, path: heading } of table.columns.filter((column) => column !== layerColumn)) {
      const path = grid.pathOf(row, String(expected[Number(heading[0])]?.head), layer);
      findings.place(path, cellName(tab, line.at, at));
      try {
        read = withValue(read, path, readCell(line.cells[at], shape.at(path), spellings));
      } catch (error) {
        if (!(error instanceof BadCell)) throw error;
        findings.report(cellName(tab, line.at, at), error.message);
      }
    }
  }
  return read;
}
