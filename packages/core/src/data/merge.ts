// Lays a file of changes over a pack.
import { quoted } from '../english.js';
import type { Problem } from '../errors.js';
import { entriesOf, isEntryList } from './entries.js';
import { isRecord } from './json.js';
import { didYouMean, entryPath } from './pack-problems.js';
import { pathText } from './report.js';

type Change = readonly [key: string, change: unknown];

const isRemoval = (change: unknown): boolean => isRecord(change) && change.$remove === true;

/** The base with the changes made. What cannot be done is added to `problems`, under `path`. */
export function merge(base: unknown, change: unknown, path: string, problems: Problem[]): unknown {
  const mergeAll = (
    parts: Map<string, unknown>,
    changes: readonly Change[],
    pathOf: (key: string) => string,
  ): Map<string, unknown> => {
    const seen = new Set<string>();
    for (const [key, part] of changes) {
      if (problems.length >= 40) break;
      if (seen.has(key)) problems.push({ path: pathOf(key), message: `repeats the id ${quoted(key)}` });
      else if (!isRemoval(part)) parts.set(key, merge(parts.get(key), part, pathOf(key), problems));
      else if (!parts.delete(key)) {
        const message = `removes something that is not in the pack${didYouMean(key, parts.keys())}`;
        problems.push({ path: pathOf(key), message });
      }
      seen.add(key);
    }
    return parts;
  };

  if (isRecord(change) && '$replace' in change) {
    if (Object.keys(change).length > 1) problems.push({ path, message: 'must have nothing beside "$replace"' });
    return change.$replace;
  }
  if (isRecord(base) && isRecord(change)) {
    const fields = new Map(Object.entries(base));
    return Object.fromEntries(mergeAll(fields, Object.entries(change), (key) => pathText(path, [key])));
  }
  const entries = entriesOf(base);
  if (entries && isEntryList(change)) {
    const changes = change.map((entry): Change => [String(entry.id), entry]);
    return [...mergeAll(entries, changes, (id) => entryPath(path, id)).values()];
  }
  if (!Array.isArray(base) || !isRecord(change)) return change;
  if (entries) {
    const changes = Object.entries(change).map(
      ([id, entry]): Change => [id, isRecord(entry) && !entries.has(id) ? { id, ...entry } : entry],
    );
    return [...mergeAll(entries, changes, (id) => entryPath(path, id)).values()];
  }
  const places = new Map<string, unknown>(Object.entries(base));
  const stray = Object.keys(change).find((place) => !places.has(place));
  if (stray === undefined) return [...mergeAll(places, Object.entries(change), (at) => `${path}[${at}]`).values()];
  const cause = base.length > 0 ? `its places are 0 to ${base.length - 1}` : 'it is empty';
  problems.push({ path, message: `has no place ${quoted(stray)}: ${cause}` });
  return base;
}
