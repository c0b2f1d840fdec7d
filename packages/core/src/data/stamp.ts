// A game names its pack by a stamp, so that it never goes on under other values unannounced.
import type { BasePack, PackStamp } from '../engine.js';
import { quoted } from '../english.js';
import { InvalidDataError } from '../errors.js';
import { digestOf } from './digest.js';
import { checkLimits, isRecord, sameJson, withoutSchemaField } from './json.js';

const stamps = new WeakMap<BasePack, PackStamp>();

/** A pack's stamp. The default pack has no digest: it changes only with the library, whose migrations follow it. */
export function stampOf(pack: BasePack, defaultPack: BasePack): PackStamp {
  let stamp = stamps.get(pack);
  if (!stamp) {
    if (pack !== defaultPack) checkLimits(pack, 'pack');
    const { id, version, replaces: _replaces, ...values } = withoutSchemaField(pack) as BasePack;
    const isDefault = sameJson(defaultPack, { id, version, ...values });
    stamp = Object.freeze(isDefault ? { id, version } : { id, version, digest: digestOf(values) });
    stamps.set(pack, stamp);
  }
  return stamp;
}

/** A stamp as a pack's `replaces` lists it. */
export const stampText = ({ id, version, digest }: Readonly<Partial<Record<keyof PackStamp, unknown>>>): string =>
  [id, version, digest].filter((part) => typeof part === 'string' || typeof part === 'number').join('/');

/** Why a game with one stamp does not open under another, and how to carry it over. */
export function stampMismatch(given: Readonly<Record<string, unknown>>, own: PackStamp): string {
  const theirs = `${quoted(given.id)} version ${quoted(given.version)}`;
  const cause =
    given.id === own.id && given.version === own.version
      ? `is ${theirs}, whose values have changed since this game was played`
      : `is ${theirs}, but this engine has ${quoted(own.id)} version ${own.version}`;
  const line = `"replaces": [${JSON.stringify(stampText(given))}]`;
  return `${cause}. Open it with the pack that it was played with, or carry it over to this one by adding ${line} to the pack`;
}

/**
 * The pack for work on a view.
 * @throws `InvalidDataError` unless the view was played with that pack.
 */
export function packFor<Pack extends BasePack>(
  view: { readonly pack: PackStamp },
  pack: Pack,
  defaultPack: Pack,
): Pack {
  if (!isRecord(view) || !isRecord(view.pack) || !('pending' in view)) {
    throw new InvalidDataError({ path: 'view', message: 'must be a view, as viewFor gives it' });
  }
  if (sameJson(stampOf(pack, defaultPack), view.pack)) return pack;
  const message = `is not the one that the view was played with, ${quoted(stampText(view.pack))}: pass that game's engine.pack`;
  throw new InvalidDataError({ path: 'pack', message });
}
