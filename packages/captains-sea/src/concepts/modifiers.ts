import type { Modifier } from '@age-of-sail/core';
import type { Ship } from '../ship.js';
import type { Morale, Quality } from '../terms.js';

/** §3.3 What crew quality adds to a die. */
export const QUALITY_VALUE: Readonly<Record<Quality, number>> = { green: -1, average: 0, crack: 1 };
/** §3.4 What morale adds to a die. A crew in Strike Check is no better than an unfit one. */
export const MORALE_VALUE: Readonly<Record<Morale, number>> = { handy: 1, fair: 0, unfit: -1, strikeCheck: -1 };

/** A list of one modifier, or of none where it is worth nothing. */
export const modifier = (reason: string, value: number): Modifier[] => (value === 0 ? [] : [{ reason, value }]);

/** §3.3 Her crew's quality, as a modifier. */
export const forQuality = (ship: Ship): Modifier[] =>
  modifier(ship.quality === 'crack' ? 'crack crew' : 'green crew', QUALITY_VALUE[ship.quality]);

/** §3.4 Her crew's morale, as a modifier. */
export const forMorale = (ship: Ship): Modifier[] =>
  modifier(ship.morale === 'handy' ? 'handy crew' : 'unfit crew', MORALE_VALUE[ship.morale]);

/** §1.9 Halves, and other fractions, round up. */
export const divided = (amount: number, by: number): number => Math.ceil(amount / by);
