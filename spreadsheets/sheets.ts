// Which sheets a game has, and what part of a pack each holds.
import { capitalised } from 'age-of-sail/core/authoring';
import { inWords, isUnder, type Path, squashed, valueAt } from './data.js';
import type { Chart, SheetLayout } from './layout.js';
import type { Shape } from './shape.js';

/** A row that is always there. */
export interface FixedRow {
  readonly head: string | number;
  readonly path: Path;
}

/** A sheet: one table, under a title and notes. */
export interface Sheet extends Chart {
  /** The list or object that it holds. */
  readonly path: Path;
  /** Its rows, unless it holds a list that may grow. */
  readonly rows?: readonly FixedRow[];
  /** Whether each row is one named value, of a kind of its own. */
  readonly isValues?: boolean;
}

/** The name of the sheet that says what the pack is called, and which game it is for. */
export const FIRST_SHEET = 'Pack';
/** The id of a pack whose owner has not named it. */
export const UNNAMED = 'my-copy';

const HEADER = ['id', 'version', 'replaces'];
const LONGEST_NAME = 31;

const GUIDE =
  'Type the values of your own copy over ours. Yellow cells are reconstructed: we made them up so that the game plays. You may add columns and sheets of your own, and delete the sheets that you do not change. A row that you delete from a list is gone from the game.';
const SOURCES =
  'Where each part comes from. One that you edit stops counting as reconstructed by itself. If ours was right already, change its kind to public.';

const values = (chart: Chart, path: Path, leaves: readonly Path[]): Sheet => ({
  ...chart,
  path,
  down: 'Name',
  isValues: true,
  rows: leaves.map((leaf) => ({ head: inWords(leaf.slice(path.length)), path: leaf })),
});

function table(chart: Chart, path: Path, shape: Shape): Sheet {
  const { heads, labels } = chart;
  if (typeof heads === 'object')
    return { ...chart, path, rows: heads.map((head, at) => ({ head, path: [...path, at] })) };
  if (shape.isOnly('array')) return { ...chart, path };
  const keys = shape.keys.filter((key) => key !== 'source');
  return { ...chart, path, rows: keys.map((key) => ({ head: labels?.[key] ?? inWords([key]), path: [...path, key] })) };
}

/** Gives the sheets under a path, and adds to `loose` the single values that are on none. */
function sheetsUnder(path: Path, shape: Shape, layout: SheetLayout, loose: Path[]): readonly Sheet[] {
  const chart = layout[path.join('.')];
  const plain = { name: capitalised(inWords(path)), note: `The pack's ${inWords(path)}.` };
  const isList = shape.isOnly('array') && !shape.isOptional && !shape.allows('null');
  if (chart?.down || (isList && (chart || !shape.at([0]).isScalar))) return [table(chart ?? plain, path, shape)];
  if (!shape.isOnly('object') || shape.options.length > 1 || shape.isOptional || shape.keys.length === 0) {
    loose.push(path);
    return [];
  }
  const own: Path[] = [];
  const keys = shape.keys.filter((key) => path.length > 1 || key !== 'source');
  const sheets = keys.flatMap((key) => sheetsUnder([...path, key], shape.at([key]), layout, own));
  if (chart || (path.length === 1 && sheets.length === 0)) return [values(chart ?? plain, path, own), ...sheets];
  loose.push(...own);
  return sheets;
}

/** The path of the number that a sheet's first row head gives, if it gives one. */
export const firstHeadPath = ({ heads, path }: Sheet): Path | null =>
  heads === 'first' ? [...path.slice(0, -1), 'first'] : null;

/** The sheets of a game, in the order of their tabs. */
export function sheetsOf(shape: Shape, layout: SheetLayout = {}): readonly Sheet[] {
  const parts = shape.keys.filter((part) => !HEADER.includes(part));
  const loose: Path[] = [];
  const charts = parts.flatMap((part) => sheetsUnder([part], shape.at([part]), layout, loose));
  const inHeads = charts.map(firstHeadPath);
  const others = loose.filter((path) => !inHeads.some((first) => first && isUnder(path, first)));
  const sourced = parts.filter((part) => shape.at([part]).keys.includes('source'));
  const sources = sourced.map((part) => ({ head: inWords([part]), path: [part, 'source'] }));
  const sheets = [
    values(
      { name: FIRST_SHEET, note: GUIDE },
      [],
      ['game', ...HEADER].map((field) => [field]),
    ),
    ...charts,
    values({ name: 'Other values', note: 'The single values that go with the charts and lists.' }, [], others),
    { name: 'Sources', note: SOURCES, path: [], down: 'Part', rows: sources },
  ];
  const taken = new Set<string>();
  return sheets
    .filter(({ rows }) => rows?.length !== 0)
    .map((sheet, at) => {
      const cut = sheet.name.slice(0, LONGEST_NAME).trim();
      const name = taken.has(squashed(cut)) ? `${cut.slice(0, LONGEST_NAME - 4)} ${at}` : cut;
      taken.add(squashed(name));
      return { ...sheet, name };
    });
}

/** The heads of a grid's columns, as they follow from a pack. */
export const headsAcross = ({ across, path }: Sheet, pack: unknown): readonly (string | number)[] =>
  across?.heads(valueAt(pack, path.slice(0, 1)) as never) ?? [];

/** The shape of one of a sheet's rows. */
export const rowShape = ({ rows, path }: Sheet, shape: Shape): Shape => shape.at(rows?.[0]?.path ?? [...path, 0]);
