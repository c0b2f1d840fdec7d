import { sumBy } from '@age-of-sail/core/authoring';
import { damageTo } from '../crew/tasks.js';
import { cardOf } from '../pack/look-up.js';
import type { Pack, ShipCard } from '../pack/schema.js';
import type { Ship } from '../ship.js';
import { type Side, trackSchema } from '../terms.js';
import type { Handicap } from './handicaps.js';

/** §19.0 A lead of this many points or fewer is a draw. */
export const DRAW_MARGIN = 5;
/** §19.0 The points for an enemy ship that is taken. */
export const AWARD = { struck: 5, captured: 10 } as const;

/** §19.0 How a side's victory points are made up. */
export interface Score {
  /** The boxes now damaged on the enemy's hull, rigging and crew tracks. */
  readonly hits: number;
  /** What each hit is worth. */
  readonly multiplier: number;
  /** For enemy ships that struck or were captured. */
  readonly prizes: number;
  /** The scenario's bonus. */
  readonly bonus: number;
  /** What the opponent bid for his side. */
  readonly fromBid: number;
  /** The multiplied hits, rounded up, and all the rest. */
  readonly total: number;
}

/** §19.0 The hits that a ship shows now: repairs take points from the enemy. */
export function hitsOn(ship: Ship, card: ShipCard): number {
  return card.crew - ship.crew + sumBy(trackSchema.options, (track) => damageTo(ship, card, track));
}

/** §19.0 A side's victory points as things stand. */
export function scoreOf(
  charts: Pick<Pack, 'ships'>,
  ships: readonly Ship[],
  side: Side,
  { multiplier, bonus, fromBid }: Handicap & { readonly fromBid: number },
): Score {
  const enemies = ships.filter((ship) => ship.side !== side);
  const hits = sumBy(enemies, (ship) => hitsOn(ship, cardOf(charts, ship)));
  const prizes = sumBy(enemies, ({ fate }) => (fate ? AWARD[fate] : 0));
  return { hits, multiplier, prizes, bonus, fromBid, total: Math.ceil(hits * multiplier) + prizes + bonus + fromBid };
}
