// A changed pack's problems, told in the terms of the user's own file: by id, and with a guess at each typo.
import { listOf, quoted } from '../english.js';
import type { Problem } from '../errors.js';
import { entriesOf, isEntry, isEntryList } from './entries.js';
import { isRecord } from './json.js';
import { nearestWord } from './nearest.js';

/** One step of a path as `pathText` writes it. */
const STEP = /\.([\w-]+)|\[(\d+|"(?:[^"\\]|\\.)*")\]/g;

/** The path of the entry with that id. */
export const entryPath = (list: string, id: string | number): string =>
  `${list}[${JSON.stringify(String(id).slice(0, 100))}]`;

/** A sentence to end a message with, if one of the words is near what was typed. */
export function didYouMean(typed: string, words: Iterable<string>): string {
  const meant = nearestWord(typed, words);
  return meant === undefined || meant === typed ? '' : `. Did you mean ${quoted(meant)}?`;
}

function visit(value: unknown, field: string, see: (value: unknown, field: string) => void): void {
  see(value, field);
  if (Array.isArray(value)) for (const item of value) visit(item, field, see);
  else if (isRecord(value)) for (const [key, item] of Object.entries(value)) visit(item, key, see);
}

/** What a field holds in the base, and the other ids of each list that it draws on. */
function wordsFor(field: string, base: unknown, pack: unknown): readonly string[] {
  const used = new Set<string>();
  visit(base, '', (value, key) => key === field && typeof value === 'string' && used.add(value));
  const [drawnOn, all] = [new Set<string>(), new Set<string>()];
  visit(pack, '', (value) => {
    const ids = isEntryList(value) ? value.map(({ id }) => String(id)) : [];
    const isDrawnOn = ids.some((id) => used.has(id));
    for (const id of ids) (isDrawnOn ? drawnOn : all).add(id);
  });
  return used.size > 0 ? [...drawnOn, ...used] : [...all];
}

interface Place {
  readonly path: string;
  readonly field: string;
  readonly value: unknown;
  readonly original: unknown;
  /** The entry that holds it, if that is new and has an id near one of the base's. */
  readonly suspect: { readonly path: string; readonly guess: string } | null;
}

const partOf = (whole: unknown, key: string | number): unknown =>
  typeof whole === 'object' && whole !== null && Object.hasOwn(whole, key) ? Reflect.get(whole, key) : undefined;

function follow(path: string, base: unknown, pack: unknown): Place {
  let place: Place = { path: 'pack', field: '', value: pack, original: base, suspect: null };
  for (const [step, word, literal = ''] of path.matchAll(STEP)) {
    const key: string | number = word ?? JSON.parse(literal);
    const value = partOf(place.value, key);
    if (typeof key === 'number' && isEntry(value) && entriesOf(place.value)) {
      const known = entriesOf(place.original);
      const original = known?.get(String(value.id));
      const at = entryPath(place.path, value.id);
      const guess = known && !original ? didYouMean(String(value.id), known.keys()) : '';
      place = { ...place, path: at, value, original, suspect: guess ? { path: at, guess } : place.suspect };
    } else {
      const field = typeof key === 'string' ? key : place.field;
      place = { ...place, path: place.path + step, field, value, original: partOf(place.original, key) };
    }
  }
  return place;
}

/** Rewrites the problems of `pack`, which was made from `base`. */
export function explainProblems(problems: readonly Problem[], base: unknown, pack: unknown): readonly Problem[] {
  const lacks = new Map<string, { readonly guess: string; readonly fields: string[] }>();
  const others = problems.flatMap((problem): Problem | [] => {
    const { path, field, value, original, suspect } = follow(problem.path, base, pack);
    if (value === undefined && suspect) {
      const lack = lacks.get(suspect.path) ?? { guess: suspect.guess, fields: [] };
      lack.fields.push(field);
      lacks.set(suspect.path, lack);
      return [];
    }
    if (value === undefined && problem.message.startsWith('Invalid')) return { path, message: 'is missing' };
    const stray = isRecord(value) && Object.keys(value).find((key) => problem.message.endsWith(`: ${quoted(key)}`));
    let guess = '';
    if (stray) guess = didYouMean(stray, Object.keys(original ?? {}));
    else if (typeof value === 'string' && value !== original) guess = didYouMean(value, wordsFor(field, base, pack));
    return { path, message: guess ? problem.message.replace(/\.$/, '') + guess : problem.message };
  });
  const typos = [...lacks].map(([path, { guess, fields }]) => ({
    path,
    message: `is not in the pack, and as a new entry it lacks ${listOf(fields)}${guess}`,
  }));
  return [...typos, ...others];
}
