// What the computer will give for a side (19.0).

import { MAX_BID, otherSide, type Side } from '../model/terms.js';
import type { Pack } from '../pack/schema.js';
import type { Action, View } from '../rules/builders.js';
import { forecastOf, resultOf } from './forecast.js';

/** How often a ship that would rather not fight gets away. */
const PARTING = 0.7;

/** What a side is worth at a price: the ships part on the points as they stand, or fight it out. */
function sideWorth(view: View, pack: Pack, side: Side, points: number): number {
  const paid = { ...view.sides[otherSide(side)], fromBid: points };
  const sides = side === 0 ? ([view.sides[0], paid] as const) : ([paid, view.sides[1]] as const);
  const { lead, prospects } = forecastOf({ ...view, sides }, pack, side);
  return PARTING * resultOf(lead, 2) + (1 - PARTING) * prospects;
}

/** It bids for the better side for as long as that stays the better. A sealed bid is its limit; an open one creeps up. */
export function bidding(view: View, pack: Pack): (action: Action<'bid'>) => number {
  const wanted = sideWorth(view, pack, 0, 0) >= 0.5 ? 0 : 1;
  let limit = 0;
  while (limit < MAX_BID && sideWorth(view, pack, wanted, limit + 1) > 0.5) limit++;
  return ({ side, points }) => {
    if (side !== view.sides[wanted].name || points > limit) return -1 - points;
    return 1 + (view.options.bidding?.method === 'open' ? limit - points : points);
  };
}
