// Between a campaign's damage and the hits of Flying Colors.
import type { BattleShip } from '@age-of-sail/core';
import type { Ship } from '@age-of-sail/flying-colors';
import { counterOf, nationOf, type Terms } from './terms.js';

/** The rigging hits that dismast a ship. */
export const DISMASTED = 15;

/** The hits that a ship has. */
export type Hits = Pick<Ship, 'damaged' | 'hullHits' | 'riggingHits'>;

/** The hits that a ship begins with. She always has a hull point and a mast left. */
export function hitsAtStart(terms: Terms, ship: BattleShip): Hits {
  const { front, back } = counterOf(terms, ship);
  const { hullAtMostDamage, riggingAtMostDamage } = terms.campaign;
  const share = ship.damage / Math.max(1, ship.mostDamage);
  const capacity = front.capacity + back.capacity;
  const hull = Math.min(capacity - 1, Math.round(share * hullAtMostDamage * capacity));
  const damaged = hull >= front.capacity;
  return {
    damaged,
    hullHits: damaged ? hull - front.capacity : hull,
    riggingHits: Math.round(share * riggingAtMostDamage),
  };
}

function wearOf(terms: Terms, ship: BattleShip, { damaged, hullHits, riggingHits }: Hits): number {
  const { front, back } = counterOf(terms, ship);
  const hull = (hullHits + (damaged ? front.capacity : 0)) / (front.capacity + back.capacity);
  return hull + (terms.campaign.riggingWear * riggingHits) / DISMASTED;
}

/** A ship's damage after the battle. If it is more than her `mostDamage`, she founders. */
export function damageAtEnd(terms: Terms, ship: BattleShip, hits: Hits, hasRetreated: boolean): number {
  const { damagedAt, foundersAt } = nationOf(terms, ship);
  const gained = wearOf(terms, ship, hits) - wearOf(terms, ship, hitsAtStart(terms, ship));
  const wear = Math.max(0, gained) * (hasRetreated ? terms.campaign.retreatWear : 1);
  const step = (foundersAt - damagedAt) / Math.max(1, ship.mostDamage);
  if (ship.damage > 0) return ship.damage + Math.floor(wear / step);
  return wear < damagedAt ? 0 : 1 + Math.floor((wear - damagedAt) / step);
}
