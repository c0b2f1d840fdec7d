// How the enemies that share a square lie against each other (9.2), and which are grappled (12.0).

import type { Report } from '@age-of-sail/core/authoring';
import { sameSquare } from '../model/grid.js';
import { inAction, type Ship } from '../model/ship.js';
import type { Side } from '../model/terms.js';
import { type Berth, crossingRake, facingBattery, relationOf } from '../rules/basics/close-action.js';
import type { ShipLayout } from './schema.js';

/** A ship of the state, with what the layout says of her. */
export interface Stated {
  readonly ship: Ship;
  readonly given: ShipLayout;
  /** Reports at her place in the layout. */
  readonly report: Report;
}

const statedAgainst = ({ given }: Stated, { ship }: Stated): Partial<ShipLayout['alongside'][number]> =>
  given.alongside.find(({ enemy }) => enemy === ship.id) ?? {};

const holds = (one: Stated, other: Stated): boolean =>
  one.given.grappled === other.ship.id || other.given.grappled === one.ship.id;

function berthOf(own: Stated, enemy: Stated, initiative: Side): Berth {
  const [mine, hers] = [statedAgainst(own, enemy), statedAgainst(enemy, own)];
  if (relationOf(own.ship, enemy.ship) === 'crossing') {
    if (mine.rake && hers.rake) own.report(['alongside'], 'cannot rake a ship that rakes her');
    if (!mine.rake && (hers.rake || own.ship.side !== initiative)) return { battery: null, rake: null };
    const { battery, rake } = crossingRake(own.ship, enemy.ship, mine.rake === 'stern');
    return { battery: mine.battery ?? battery, rake };
  }
  if (mine.rake) own.report(['alongside'], 'has a rake, but their headings do not cross');
  const facing = hers.battery ?? (own.ship.side === 0 ? null : 'starboard');
  return { battery: mine.battery ?? (facing ? facingBattery(own.ship, enemy.ship, facing) : 'starboard'), rake: null };
}

/** A ship with her close actions and her grapple. */
export function inCompany(own: Stated, all: readonly Stated[], initiative: Side): Ship {
  const { ship, given, report } = own;
  const enemies = all.filter(
    (it) => it.ship.side !== ship.side && inAction(it.ship) && inAction(ship) && sameSquare(it.ship, ship),
  );
  const isHere = (id: string): boolean => enemies.some((it) => it.ship.id === id);
  if (given.grappled && !isHere(given.grappled)) report(['grappled'], 'must be an enemy in her square');
  for (const [place, { enemy }] of given.alongside.entries()) {
    if (!isHere(enemy)) report(['alongside', place, 'enemy'], 'must be an enemy in her square');
  }
  if (enemies.length === 0) return ship;
  const held = enemies.filter((enemy) => holds(own, enemy));
  if (held.length > 1) report(['grappled'], 'can hold her to one enemy only');
  // The enemy that she holds comes first.
  const [closeAction = null, ...alsoClose] = [...new Set([...held, ...enemies])].map((enemy) => ({
    enemy: enemy.ship.id,
    ...berthOf(own, enemy, initiative),
  }));
  return { ...ship, closeAction, alsoClose, grapple: held.length > 0 ? 'grappled' : ship.grapple };
}
