// What a place on the map is worth, for the helm to steer by.

import { type Pose, rangeBetween, type Square } from '../model/grid.js';
import { IMPULSES } from '../model/terms.js';
import { contactWorth, isMassed, reachChance } from './boarders.js';
import { gunneryOf, readyDice, smokeBetween } from './broadsides.js';
import { fullDice } from './forecast.js';
import type { Outlook } from './outlook.js';

/** The share of a broadside that an enemy whose guns do not bear can get by turning. */
const TURNING = 0.4;
/** What a hit taken counts for against one given, since she may not get her shot. */
const CAUTION = 0.8;
/** What a broadside counts for to a pursuer, who loses ground by turning to fire. */
const CHASING_FIRE = 0.5;
/** The share of her crew that an enemy is expected to keep against boarders who lie close. */
const GUARD = 0.7;

/** What the ship could do from a place, and what could be done to her there: this turn, or in a later one. */
export interface Berths {
  give(own: Pose, hers: Pose, isNow: boolean): number;
  take(own: Pose, hers: Pose, isNow: boolean): number;
  /** What taking her would be worth, with all hands. */
  readonly prize: number;
}

/** The worths of places, for one ship against her enemy. */
export function berthsOf(outlook: Outlook): Berths {
  const { view, pack, own, foe, unit, impatience, isChasing } = outlook;
  const now = view.impulse ?? 0;
  const herWay = foe.ship.activations.length + (foe.ship.plot?.paid ?? 0);
  const massed = isMassed(outlook) && outlook.range <= 16;
  const giveNow = gunneryOf(pack, own, foe, (side, range) => readyDice(own, side, range, now, IMPULSES), 0);
  const turning = TURNING * Math.min(1, herWay / 2);
  const takeNow = gunneryOf(pack, foe, own, (side, range) => readyDice(foe, side, range, now, IMPULSES), turning);
  const giveLater = gunneryOf(pack, own, foe, (side, range) => fullDice(own.card, own.ship, side, range), 0);
  const takeLater = gunneryOf(pack, foe, own, (side, range) => fullDice(foe.card, foe.ship, side, range), TURNING);
  const contact = contactWorth(outlook, own.ship.meleePoints, foe.ship.meleePoints);
  const prize = Math.max(0, contactWorth(outlook, own.ship.crew, Math.ceil(GUARD * foe.ship.crew)));
  const peril = Math.max(
    massed ? 2 * unit : 0,
    -contactWorth(outlook, Math.ceil(GUARD * own.ship.crew), foe.ship.crew),
  );
  const zeal = isChasing ? CHASING_FIRE : 1;
  const caution = CAUTION / impatience;
  const clear = (one: Square, other: Square): number =>
    view.smoke.length === 0 ? 1 : 1 / (1 + smokeBetween(view.smoke, one, other) / 5);
  const nearness = (range: number): number => (range === 0 ? 0.7 : range <= 3 ? 0.3 : range <= 6 ? 0.12 : 0);
  return {
    prize,
    give(ours, hers, isNow) {
      const range = rangeBetween(ours, hers);
      if (!isNow) return zeal * giveLater(ours, hers) + prize * nearness(range);
      const boarding = range === 0 ? 0.8 : range <= 3 && herWay > 1 ? 0.15 : 0;
      return zeal * giveNow(ours, hers) * clear(ours, hers) + Math.max(0, contact) * boarding;
    },
    take(ours, hers, isNow) {
      const range = rangeBetween(ours, hers);
      if (!isNow) return caution * (takeLater(hers, ours) * (massed ? 0.6 : 1) + peril * nearness(range));
      const boarded = contact >= 0 ? 0 : range === 0 ? 0.9 : 0.5 * reachChance(foe.ship, ours, herWay);
      return caution * takeNow(hers, ours) * clear(ours, hers) - contact * boarded;
    },
  };
}
