// Who would win a melee, and what that would do to the result.

import { clamp, logistic } from '@age-of-sail/core/authoring';
import { abeam, ahead, type Pose, rangeBetween, type Square } from '../model/grid.js';
import { MORALE_VALUE, QUALITY_VALUE } from '../rules/basics/ratings.js';
import { TO_GRAPPLE } from '../rules/boarding/grapple.js';
import { TO_WOUND } from '../rules/boarding/round.js';
import { AWARD } from '../rules/victory/score.js';
import { resultOf } from './forecast.js';
import { chanceOf } from './odds.js';
import type { Duellist, Outlook } from './outlook.js';

/** What it is worth to take a ship, and not to be taken, beyond the result, in common hits. */
const PRIDE = 2;
const SHAME = 6;
/** The movement points that a ship can be short, by the usual speeds, and still have an even chance of a square. */
const SLACK = 1;

/** The hits that a melee point can expect in a round, with the best split between fighting and support (15.0). */
function hitRate({ ship, card }: Duellist, isBoarding: boolean): number {
  const french = isBoarding && card.nation === 'french' ? 1 : 0;
  const chance = chanceOf(TO_WOUND, QUALITY_VALUE[ship.quality] + MORALE_VALUE[ship.morale] + french);
  return Math.max(chance, 0.19 + 0.7 * chance);
}

/** The chance that boarders carry the ship. A round's loser is weaker for the next, so a small edge goes far. */
function carryChance(boarder: Duellist, points: number, defender: Duellist, guard: number): number {
  if (points === 0) return 0;
  if (guard === 0) return 1;
  const edge = points * hitRate(boarder, true) - guard * hitRate(defender, false);
  return logistic(edge / (0.17 * Math.sqrt(points + guard)));
}

/** What a melee is worth to the computer's ship, by the points of each and by who boards. */
export function meleeWorth(outlook: Outlook, ours: number, hers: number, isBoarding: boolean): number {
  const { view, own, foe, lead, prospects, stakes, unit, impatience } = outlook;
  const [gain, loss] = [view.sides[own.ship.side].multiplier, view.sides[foe.ship.side].multiplier];
  // Until the grapples are thrown, the rest of each crew may fire.
  const fire = ({ ship, firepower }: Duellist, points: number): number =>
    view.phase === 'crew' || !ship.closeAction ? (firepower * (ship.crew - points)) / Math.max(1, ship.crew) : 0;
  const before = lead + gain * fire(own, ours) - loss * fire(foe, hers);
  const ending = (change: number): number => stakes * (resultOf(before + change, 1 + unit) - prospects);
  if (isBoarding) {
    const chance = carryChance(own, ours, foe, hers);
    const prize = ending(AWARD.captured + gain * hers - 0.1 * loss * hers) + PRIDE * unit * impatience;
    return chance * prize - (1 - chance) * 0.7 * ours * own.price.crew;
  }
  const chance = carryChance(foe, hers, own, ours);
  const taken = Math.min(0, ending(0.1 * gain * ours - AWARD.captured - loss * ours)) - SHAME * unit;
  return chance * taken + (1 - chance) * 0.7 * hers * foe.price.crew;
}

/** What it is worth to lie in her square with these melee points, where each grapples and boards if that pays. */
export function contactWorth(outlook: Outlook, ours: number, hers: number): number {
  const { own, foe } = outlook;
  const edge = ours - hers + MORALE_VALUE[own.ship.morale] - MORALE_VALUE[foe.ship.morale];
  // There is usually time for two throws.
  const holding = (by: number): number =>
    own.ship.grapple === 'grappled' ? 1 : 1 - (1 - chanceOf(TO_GRAPPLE, by)) ** 2;
  const threat = hers > 0 ? Math.min(0, meleeWorth(outlook, ours, hers, false)) : 0;
  const chance = ours > 0 ? Math.max(0, meleeWorth(outlook, ours, hers, true)) : 0;
  return holding(edge) * chance + holding(-edge) * threat;
}

/** The chance that a ship with some movement points could come into a square. */
export function reachChance(from: Pose, square: Square, points: number): number {
  const range = rangeBetween(from, square);
  if (range === 0) return 1;
  const [forward, across] = [ahead(from, square), Math.abs(abeam(from, square))];
  const turning = across === 0 && forward > 0 ? 0 : forward >= across ? 1 : forward >= 0 ? 4 : 8;
  return clamp(0.5 + (points + SLACK - range - turning) / 5, 0, 1);
}

/** Whether she had most of her crew standing by for melee when they were last assigned. */
export const isMassed = ({ view, foe: { ship } }: Outlook): boolean =>
  (view.turn > 1 || view.phase !== 'crew') && ship.meleePoints > 0.6 * ship.crew;
