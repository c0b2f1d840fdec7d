import { defineRule, idsOf, sumBy } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { playerOf } from '../../model/look-ups.js';
import type { Ship } from '../../model/ship.js';
import { countSchema, SIDES, type Side, shipId, trackSchema } from '../../model/terms.js';
import { cardOf } from '../../pack/look-ups.js';
import type { Handicap } from '../../pack/scenarios/handicaps.js';
import type { Pack, ShipCard } from '../../pack/schema.js';
import type { Context, Ending } from '../builders.js';
import { damageTo } from '../crew/tasks.js';

const parts = defineRule({
  sections: ['19.0'],
  outcomes: {
    /** The action is over, and the points decide it. */
    onPoints: {
      /** What ended it. */
      cause: z.enum(['struck', 'captured', 'offTheMap', 'turnLimit']),
      /** The ships that struck, were captured or sailed off. */
      ships: z.array(shipId),
      /** The ships of the side that wins; none in a draw. */
      winners: z.array(shipId),
      /** The higher score. */
      high: countSchema,
      /** The lower score. */
      low: countSchema,
    },
  },
});

/** A lead of this many points or fewer is a draw (19.0). */
export const DRAW_MARGIN = 5;
/** The points for an enemy ship that is taken (19.0). */
export const AWARD = { struck: 5, captured: 10 } as const;

/** How a side's victory points are made up (19.0). */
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

/** The hits that a ship shows now: repairs take points from the enemy (19.0). */
export function hitsOn(ship: Ship, card: ShipCard): number {
  return card.crew - ship.crew + sumBy(trackSchema.options, (track) => damageTo(ship, card, track));
}

/** A side's victory points as things stand (19.0). */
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

/** Each seat's victory points as things stand. */
export const scoresOf = ({ state, pack }: Context, ships = state.ships): Record<string, number> =>
  Object.fromEntries(SIDES.map((side) => [playerOf(state, side), scoreOf(pack, ships, side, state.sides[side]).total]));

/** The result on points, however the action ended. */
export function onPoints(
  context: Context,
  cause: 'struck' | 'captured' | 'offTheMap' | 'turnLimit',
  ships: readonly string[],
  rule: string,
): Ending {
  const { state } = context;
  const scores = scoresOf(context);
  const [first = 0, second = 0] = SIDES.map((side) => scores[playerOf(state, side)]);
  const [high, low] = [Math.max(first, second), Math.min(first, second)];
  const leader = first > second ? 0 : 1;
  const isDraw = high - low <= DRAW_MARGIN;
  const winners = isDraw ? [] : idsOf(state.ships.filter(({ side }) => side === leader));
  return {
    id: 'onPoints',
    params: { cause, ships, winners, high, low },
    rule,
    winner: isDraw ? null : playerOf(state, leader),
    scores,
  };
}

/** A side scores for the hits that its enemy shows, and for prizes. A narrow lead is a draw. */
export const score = parts.with();
