// Checks on what a caller hands to a helper.
import { InvalidDataError, memo, parseShape } from '@age-of-sail/core';
import { defaultPack } from './pack/index.js';
import { packSchema } from './pack/schema.js';
import type { Pack, View } from './types.js';
import { viewSchema } from './view-schema.js';

const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null;

/** Runs a helper on a view. Validation costs far more than most helpers, so it waits until something has gone wrong. */
export function fromView<Result>(view: View, work: () => Result): Result {
  if (!isObject(view) || !('pending' in view) || !('battle' in view)) {
    throw new InvalidDataError({ path: 'view', message: 'must be a view of Flying Colors, as viewFor gives it' });
  }
  try {
    return work();
  } catch (error) {
    if (error instanceof InvalidDataError) throw error;
    parseShape(viewSchema, view, 'view');
    throw new InvalidDataError({ path: 'view', message: `is not a possible position (${(error as Error).message})` });
  }
}

const parsedPack = (pack: Pack): Pack => parseShape(packSchema, pack, 'pack');
const knownPack = memo(parsedPack);

/** The pack for a helper that takes no view. */
export const givenPack = (pack: Pack = defaultPack): Pack =>
  pack === defaultPack ? pack : (isObject(pack) ? knownPack : parsedPack)(pack);
