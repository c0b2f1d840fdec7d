// Checks on what a caller hands to a helper.
import { memo, parseShape, type ViewGuard, viewGuard } from '@age-of-sail/core/authoring';
import { defaultPack } from './pack/index.js';
import { packSchema } from './pack/schema.js';
import type { Pack } from './types.js';
import { viewSchema } from './view-schema.js';

const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null;

/** Does a helper's work on a caller's view. */
export const fromView: ViewGuard = viewGuard('flying-colors', viewSchema);

const parsedPack = (pack: Pack): Pack => parseShape(packSchema, pack, 'pack');
const knownPack = memo(parsedPack);

/** The pack for a helper that takes no view. */
export const givenPack = (pack: Pack = defaultPack): Pack =>
  pack === defaultPack ? pack : (isObject(pack) ? knownPack : parsedPack)(pack);
