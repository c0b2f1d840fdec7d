// What the bonus move risks (16.0).

import { QUALITY_VALUE } from '../rules/basics/ratings.js';
import { TO_HOLD } from '../rules/maneuver/bonus-move.js';
import type { ShipView } from '../view/schema.js';
import { resultOf } from './forecast.js';
import { chanceOf } from './odds.js';
import type { Outlook } from './outlook.js';

/** The share of its price that strained rigging costs. */
const STRAINING = 0.9;
/** The same while it is whole, so that the repair party has nothing else to do. */
const WHOLE = 0.5;

/** The rigging hits that a Strain block can be expected to cost. */
export const strainRisk = (ship: ShipView, block: number): number =>
  block * (1 - chanceOf(TO_HOLD, QUALITY_VALUE[ship.quality] + ship.tasks.sailing + block));

/** What straining costs with the better block. */
export function strainCostOf({ view, pack, own: { ship, card, price }, foe, lead, stakes }: Outlook): number {
  // Her last boxes above Fighting Sail Only, and above Strike Check, are the dearest.
  const spare = ship.rigging - (ship.rigging > card.fightingSailOnly ? card.fightingSailOnly : 0);
  const harm = (ship.rigging === card.rigging ? WHOLE : STRAINING) * price.rigging * (1 + 1.5 / Math.max(1, spare));
  // If the game may end before the hit is mended, it may tip the result.
  const apart = Math.max(
    Math.abs(ship.x - foe.ship.x) / pack.map.width,
    Math.abs(ship.y - foe.ship.y) / pack.map.height,
  );
  const ending = view.turnLimit !== null && view.turn >= view.turnLimit - 1 ? 1 : apart ** 4;
  const tipping = resultOf(lead, 1) - resultOf(lead - view.sides[foe.ship.side].multiplier, 1);
  return (harm + ending * stakes * tipping) * Math.min(strainRisk(ship, 1), strainRisk(ship, 2));
}
