import type { BasePack } from '../engine.js';
import { InvalidDataError, type Problem } from '../errors.js';
import { checkLimits, isRecord, withoutSchemaField } from './json.js';
import { merge } from './merge.js';
import { explainProblems } from './pack-problems.js';
import { packReaders } from './pack-readers.js';
import { markEdited } from './sources.js';

/** The validator of the game that a pack belongs to: a copy or a changed pack is known by its parts. */
function readerFor(pack: BasePack): ((data: unknown) => BasePack) | undefined {
  const [known] = [...packReaders.keys()]
    .filter((it) => Object.keys(it).every((part) => part in pack))
    .sort((a, b) => Object.keys(b).length - Object.keys(a).length);
  return packReaders.get(pack) ?? (known && packReaders.get(known));
}

/**
 * A pack with some parts changed, checked as `createEngine` checks it. Objects merge field by field, and lists whose
 * entries have an `id` merge entry by entry. An object changes single places of a list, as `{ "3": value }` does.
 * `{ "$replace": value }` replaces anything whole, and `"$remove": true` takes an entry out. An edited part stops
 * counting as reconstructed, unless the changes give it a new `source`.
 * @throws `InvalidDataError`, which names entries by their ids, for a bad pack or one without an `id` of its own.
 */
export function overridePack<Pack extends BasePack>(base: Pack, changes: unknown): Pack {
  if (!isRecord(base)) throw new InvalidDataError({ path: 'base', message: 'must be a pack' });
  checkLimits(base, 'base');
  checkLimits(changes, 'pack');
  if (!isRecord(changes)) throw new InvalidDataError({ path: 'pack', message: 'must be an object of changes' });
  const problems: Problem[] = [];
  const merged = merge(base, withoutSchemaField(changes), 'pack', problems);
  if (!isRecord(merged) || merged.id === base.id) {
    const message =
      'must give the changed pack a name of its own, so that its saves are not taken for those of another';
    problems.unshift({ path: 'pack.id', message });
  }
  if (problems.length > 0) throw new InvalidDataError(problems);
  const pack = markEdited(base, merged);
  try {
    return (readerFor(base)?.(pack) ?? pack) as Pack;
  } catch (error) {
    throw error instanceof InvalidDataError ? new InvalidDataError(explainProblems(error.problems, base, pack)) : error;
  }
}
