// A sheet's columns: from the schema to headings, and back.
import { hasFields, inWords, isUnder, type Path, squashed, valueAt } from './data.js';
import type { Shape } from './shape.js';
import { headsAcross, rowShape, type Sheet } from './sheets.js';

/** A column, and the part of each row that it holds. */
export interface Column {
  readonly head: string | number;
  readonly path: Path;
}

/** A list that needs more columns than this is kept in one cell, as JSON: a row's own list, and one further in. */
const [WIDEST_LIST, WIDEST_INNER_LIST] = [120, 24];
const DEEPEST = 6;
const LONGEST_HEADING = 200;

const isEmpty = (value: unknown): boolean =>
  (hasFields(value) || Array.isArray(value)) && Object.keys(value).length === 0;

/** The paths that get a cell each, given the values that they must hold. */
function leavesOf(shape: Shape, samples: readonly unknown[], path: Path): readonly Path[] {
  const under = (key: string | number): readonly Path[] =>
    leavesOf(
      shape.at([key]),
      samples.map((sample) => valueAt(sample, [key])),
      [...path, key],
    );
  // Empty cells could not tell an empty list or object from none at all.
  if (path.length > DEEPEST || ((shape.isOptional || shape.allows('null')) && samples.some(isEmpty))) return [path];
  if (shape.isOnly('object') && shape.keys.length > 0) {
    const rank = (key: string): number => ['id', 'name', 'title'].reverse().indexOf(key) - Number(key === 'source');
    return shape.keys.toSorted((a, b) => rank(b) - rank(a)).flatMap(under);
  }
  if (!shape.isOnly('array') || !shape.at([0]).isOnly('object')) return [path];
  const [least, most] = shape.lengths;
  const longest = samples.reduce<number>((length, list) => Math.max(length, Array.isArray(list) ? list.length : 0), 0);
  const count = Math.min(most, longest + 1);
  const widest = path.length === 1 ? WIDEST_LIST : WIDEST_INNER_LIST;
  if (count > widest) return [path];
  const leaves = Array.from({ length: count }, (_, at) => under(at)).flat();
  return least === most || leaves.length <= widest ? leaves : [path];
}

/** The path of the list that a grid spreads across its columns. */
export const acrossPath = ({ across }: Sheet): Path | null => (across ? (across.field ? [across.field] : []) : null);

const headOf = ({ labels }: Sheet, path: Path): string => labels?.[path.join('.')] ?? (inWords(path) || 'value');

/** The columns that these rows of a pack need. */
export function columnsOf(sheet: Sheet, shape: Shape, pack: unknown, rows: readonly unknown[]): readonly Column[] {
  const spread = acrossPath(sheet);
  return (sheet.isValues ? [[]] : leavesOf(rowShape(sheet, shape), rows, [])).flatMap((path): Column | Column[] => {
    if (!spread || !isUnder(path, spread)) return { head: headOf(sheet, path), path };
    const width = Math.max(...rows.map((row) => Number(valueAt(row, [...path, 'length']) ?? 0)));
    return headsAcross(sheet, pack)
      .slice(0, width)
      .map((head, at) => ({ head, path: [...path, at] }));
  });
}

function pathNamed(shape: Shape, words: string): Path | null {
  if (words === '') return [];
  const [number] = /^[1-9]\d?/.exec(words) ?? [];
  const places = number && shape.allows('array') ? [Number(number) - 1] : [];
  for (const key of [...shape.keys, ...places]) {
    const word = squashed(inWords([key]));
    const rest = words.startsWith(word) ? pathNamed(shape.at([key]), words.slice(word.length)) : null;
    if (rest) return [key, ...rest];
  }
  return null;
}

/** Finds what a heading stands for. It follows the schema, so a user may add `effects 3 by` to a sheet that had two. */
export function columnFinder(sheet: Sheet, shape: Shape, pack: unknown): (heading: unknown) => Path | null {
  const row = rowShape(sheet, shape);
  const spread = acrossPath(sheet) ?? [];
  const printed = new Map<string, Path>(headsAcross(sheet, pack).map((head, at) => [squashed(head), [...spread, at]]));
  for (const { head, path } of columnsOf(sheet, shape, pack, [])) printed.set(squashed(head), path);
  return (heading) => {
    if (String(heading).length > LONGEST_HEADING) return null;
    const words = squashed(heading);
    return printed.get(words) ?? (words && !sheet.isValues && row.isOnly('object') ? pathNamed(row, words) : null);
  };
}
