import type { BasePack } from '../engine.js';
import { InvalidDataError } from '../errors.js';
import { checkLimits, isRecord, withoutSchemaField } from './json.js';
import { checkSense, type Report, within } from './report.js';
import { reportRepeats } from './validate.js';

type Entry = Record<string, unknown> & { readonly id: string | number };

const isEntryList = (value: unknown): value is readonly Entry[] =>
  Array.isArray(value) &&
  value.length > 0 &&
  value.every((item) => isRecord(item) && ['string', 'number'].includes(typeof item.id));

function mergeInto<Key extends string | number>(
  merged: Map<Key, unknown>,
  key: Key,
  change: unknown,
  report: Report,
): void {
  if (!isRecord(change) || change.$remove !== true) merged.set(key, merge(merged.get(key), change, report));
  else if (!merged.delete(key)) report([], 'removes something that is not in the pack');
}

function merge(base: unknown, change: unknown, report: Report): unknown {
  if (isRecord(base) && isRecord(change)) {
    const merged = new Map(Object.entries(base));
    for (const [key, value] of Object.entries(change)) mergeInto(merged, key, value, within(report, key));
    return Object.fromEntries(merged);
  }
  if (isEntryList(base) && isEntryList(change)) {
    const merged = new Map<string | number, unknown>(base.map((entry) => [entry.id, entry]));
    // Where an id stands for several copies of a piece, no one entry is meant, so the list is replaced.
    if (merged.size < base.length) return change;
    reportRepeats(
      change.map(({ id }) => id),
      report,
    );
    for (const [index, entry] of change.entries()) mergeInto(merged, entry.id, entry, within(report, index));
    return [...merged.values()];
  }
  return change;
}

/**
 * A pack with some parts changed, to be given to `createEngine`, which validates it. Objects merge field by field, lists
 * whose entries have an `id` merge entry by entry, and anything else is replaced. `"$remove": true` takes an entry out.
 * @throws `InvalidDataError` unless the changes give the pack an `id` of its own.
 */
export function overridePack(base: BasePack, changes: unknown): unknown {
  if (!isRecord(base)) throw new InvalidDataError({ path: 'base', message: 'must be a pack' });
  checkLimits(changes, 'pack');
  if (!isRecord(changes)) throw new InvalidDataError({ path: 'pack', message: 'must be an object of changes' });
  return checkSense('pack', (report) => {
    if (changes.id === undefined || changes.id === base.id) {
      report(
        ['id'],
        'must give the changed pack a name of its own, so that its saves are not taken for those of another',
      );
    }
    return merge(base, withoutSchemaField(changes), report);
  });
}
