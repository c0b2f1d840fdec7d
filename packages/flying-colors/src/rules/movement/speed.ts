import { defineRule, wholeSchema } from '@age-of-sail/core/authoring';
import { shipId } from '../../model/ids.js';
import { isHeld } from '../../model/ships.js';
import type { Action } from '../builders.js';
import { hasSpeedBonus, speedChanges } from './allowance.js';
import type { Mover } from './mover.js';

const parts = defineRule({
  sections: ['3.6.3', '4.8.2'],
  actions: {
    /** Takes a small ship's extra movement point. */
    takeSpeedBonus: { ship: shipId },
    /** Rows in this activation. */
    takeToOars: { ship: shipId },
    /** Changes the ship's movement points. */
    adjustSpeed: {
      rule: '4.8.2',
      ship: shipId,
      /** The points that are added. */
      by: wholeSchema(-3, 3),
    },
  },
  refusals: {
    /** She has no such change of speed, or it is too late for it. */
    NO_SPEED_CHANGE: { ship: shipId },
  },
});

/** The choices that change her movement points. They close once she has a course. */
export function speedOffers(mover: Mover, player: string): Action[] {
  const { state, ship, activation } = mover;
  if (activation.doneSoFar.includes('helm')) return [];
  const offers: Action[] = speedChanges(state, ship, activation).map((by) => ({
    type: 'adjustSpeed',
    player,
    ship: ship.id,
    by,
  }));
  if (hasSpeedBonus(mover, ship, activation)) offers.push({ type: 'takeSpeedBonus', player, ship: ship.id });
  if (ship.counter.oars && !activation.doneSoFar.includes('oars') && !isHeld(state, ship)) {
    offers.push({ type: 'takeToOars', player, ship: ship.id });
  }
  return offers;
}

/** What a ship may declare before she moves, to change her movement points. */
export const speed = parts.with();
