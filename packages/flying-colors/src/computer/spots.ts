// What a ship could do from each place that her move can reach. Many ways lead through one place, so it is worked out once.

import { gapBetween, type Hull } from '../model/hull.js';
import { isClearOf } from '../model/ships.js';
import type { Waters } from '../rules/movement/waters.js';
import type { Entry } from '../rules/sea/map-edge.js';
import { sideFacing } from './gunner.js';
import type { Outlook } from './outlook.js';

/** How much of the enemy's defensive fire is counted against a shot. */
const ANSWER = { hasMoved: 0.7, yetToMove: 0.35 };
/** A place and a heading. */
export interface Spot {
  readonly entry: Entry;
  /** Whether she is on top of a friend, which costs each of them a broadside (3.7.1). */
  readonly masks: boolean;
  /** Her best shot on each side. */
  port: number;
  starboard: number;
  /** Her best attempt to grapple. */
  grapple: number;
  /** The best ship that has struck, and that she could take. That would end her move (3.6.16). */
  possession: number;
  /** What the defensive fire that a shot or a grapple would draw counts against it (3.7.7). */
  answer: number;
  /** All the enemy's broadsides that bear on her. */
  threat: number;
  /** The worth of ending here, once it has been asked for. */
  station: number | null;
}

function survey({ gunner, mark, targets, threats, prizes, others }: Outlook, hull: Hull, spot: Spot): void {
  for (const target of targets) {
    const side = sideFacing(hull, target.ship);
    // Sight is the costly part, so it is looked at only for a shot that could be the best.
    if (gunner(hull, target, target.ship, true) <= spot[side]) continue;
    spot[side] = Math.max(spot[side], gunner(hull, target, target.ship, true, others));
  }
  for (const { enemy, gunner: theirs } of threats) {
    const worth = theirs(enemy, mark, hull, false);
    if (worth === 0) continue;
    const isLoaded = !enemy.fired[sideFacing(enemy, hull)];
    spot.threat += isLoaded ? worth : worth / 2;
    // A ship that has yet to move would have found a use for that broadside anyway.
    if (isLoaded) spot.answer = Math.max(spot.answer, worth * (enemy.activated ? ANSWER.hasMoved : ANSWER.yetToMove));
  }
  for (const { enemy, worth } of prizes) {
    const kind = enemy.struck ? 'possession' : 'grapple';
    if (worth > spot[kind] && gapBetween(hull, enemy) === 1 && isClearOf(others, hull)) spot[kind] = worth;
  }
}

/** A number that tells apart the places that one move can reach. */
export const placeKey = ({ bow, heading }: Hull): number => ((bow.q & 63) * 64 + (bow.r & 63)) * 8 + heading;

/** Gives the spot for any place. */
export function spotsFor(outlook: Outlook, waters: Waters): (hull: Hull) => Spot {
  const friends = waters.near.filter(({ side, struck }) => side === outlook.ship.side && !struck);
  const spots = new Map<number, Spot>();
  return (hull) => {
    const key = placeKey(hull);
    let spot = spots.get(key);
    if (!spot) {
      const [entry, masks] = [waters.entry(hull), !isClearOf(friends, hull)];
      spot = { entry, masks, port: 0, starboard: 0, grapple: 0, possession: 0, answer: 0, threat: 0, station: null };
      survey(outlook, hull, spot);
      spots.set(key, spot);
    }
    return spot;
  };
}
