import type { Random } from '@age-of-sail/core';
import type { Move, Pack, View } from '../types.js';

/** The computer's choice. */
export const suggest = (_view: View, legal: readonly Move[], _pack: Pack, random: Random): Move => random.pick(legal);
