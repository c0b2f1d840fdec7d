import { type BareModifier, defineRule } from '@age-of-sail/core/authoring';
import type { Ship } from '../../model/ship.js';
import type { Morale, Quality } from '../../model/terms.js';
import { modifier } from '../builders.js';

const parts = defineRule({
  sections: ['3.3', '3.4'],
  modifiers: {
    /** A crack crew's skill. */
    crackCrew: {},
    /** A green crew's want of it. */
    greenCrew: {},
    /** A handy crew's spirit. */
    handyCrew: { rule: '3.4' },
    /** An unfit crew's want of it. */
    unfitCrew: { rule: '3.4' },
  },
});

/** What crew quality adds to a die (3.3). */
export const QUALITY_VALUE: Readonly<Record<Quality, number>> = { green: -1, average: 0, crack: 1 };
/** What morale adds to a die (3.4). A crew in Strike Check is no better than an unfit one. */
export const MORALE_VALUE: Readonly<Record<Morale, number>> = { handy: 1, fair: 0, unfit: -1, strikeCheck: -1 };

/** Her crew's quality, as a modifier (3.3). */
export const forQuality = ({ quality }: Ship): BareModifier =>
  modifier(quality === 'crack' ? 'crackCrew' : 'greenCrew', QUALITY_VALUE[quality]);

/** Her crew's morale, as a modifier (3.4). */
export const forMorale = ({ morale }: Ship): BareModifier =>
  modifier(morale === 'handy' ? 'handyCrew' : 'unfitCrew', MORALE_VALUE[morale]);

/** A crew's quality and morale each move many of its rolls by one. */
export const ratings = parts.with();
