// 9.2
import { sumBy } from '@age-of-sail/core/authoring';
import type { Ship } from '../forces/schema.js';
import { standing } from '../movement/ports.js';
import { SIDES, type Side } from '../nations.js';
import { componentsOf } from '../pack/components.js';
import { type Fault, refuse } from '../refusals.js';
import { changeShips, confide, isPeace, sideOf } from '../table.js';
import { type Order, type Play, type Position, type State, sealed } from '../types.js';

type Pick = Order<'repair' | 'done'>;
type Docked = Ship & { readonly port: string };

function damagedShips(state: State, side: Side): Docked[] {
  const { squadrons, reserve } = state.forces[side];
  const docked: Docked[] = [];
  const note = (ship: Ship, port: string | null) => ship.damage > 0 && port !== null && docked.push({ ...ship, port });
  for (const { ships, port } of squadrons) for (const ship of ships) note(ship, port);
  for (const ship of reserve) note(ship, ship.port);
  return docked;
}

const pointsFor = (picks: readonly Pick[], isMeant: (ship: string) => boolean): number =>
  sumBy(picks, (pick) => (pick.type === 'repair' && isMeant(pick.ship) ? pick.points : 0));

function repairFault(
  { state, pack }: Position,
  side: Side,
  docked: readonly Docked[],
  picks: readonly Pick[],
  ship: Docked,
  points: number,
): Fault | null {
  if (standing(state, ship.port, side) !== 'friendly') return 'NO_DOCKYARD';
  if (state.forces[side].sailed.includes(ship.id)) return 'REPAIR_DELAYED';
  if (points > ship.damage - pointsFor(picks, (id) => id === ship.id)) return 'NOT_THAT_DAMAGED';
  const spent = pointsFor(picks, (id) => docked.some((other) => other.id === id && other.port === ship.port));
  return points > componentsOf(pack).port(ship.port).rating - spent ? 'DOCKYARD_SPENT' : null;
}

/** As the year of peace ends Minorca goes to Spain, and English ships must leave it (10.3.2). */
function endPeace(game: Play): void {
  const ceded = game.state.war.peace?.ceded;
  const owner = ceded && game.state.ports[ceded.port];
  if (ceded && owner !== ceded.to && owner !== 'destroyed') {
    game.edit('ports')[ceded.port] = ceded.to;
    game.emit({ type: 'portChanged', rule: '10.3.2', port: ceded.port, owner: ceded.to });
  }
  game.edit().phase = 'return';
  game.next({ kind: 'return' });
}

/** Each friendly port removes damage up to its rating. Both sides are always asked, since damage is secret. */
export const repair = sealed('repair', {
  takes: ['repair', 'done'],
  ask: (_position, _frame, _player, picks) =>
    picks.at(-1)?.type === 'done'
      ? null
      : { kind: 'repair', rule: '9.2', prompt: 'Repair a ship, or finish the year.' },
  offers(position, _frame, player, picks) {
    const side = sideOf(position.state, player);
    const docked = damagedShips(position.state, side);
    const offers: Pick[] = [];
    for (const ship of docked) {
      for (let points = 1; !repairFault(position, side, docked, picks, ship, points); points++)
        offers.push({ type: 'repair', player, ship: ship.id, points });
    }
    return [...offers, { type: 'done', player }];
  },
  refuse: (position, _frame, action, picks) =>
    refuse(position, action, (order) => {
      if (order.type === 'done') return null;
      const side = sideOf(position.state, order.player);
      const docked = damagedShips(position.state, side);
      const ship = docked.find(({ id }) => id === order.ship);
      return ship ? repairFault(position, side, docked, picks, ship, order.points) : 'UNKNOWN_SHIP';
    }),
  resolve(game, _frame, picksOf) {
    for (const side of SIDES) {
      const picks = picksOf(game.state.seats[side]);
      const mended = (ship: Ship) => pointsFor(picks, (id) => id === ship.id);
      for (const ship of damagedShips(game.state, side).filter((it) => mended(it) > 0)) {
        confide(game, side, { type: 'repaired', rule: '9.2', ship: ship.id, port: ship.port, points: mended(ship) });
      }
      changeShips(game, side, (ship) => (mended(ship) > 0 ? { ...ship, damage: ship.damage - mended(ship) } : ship));
    }
    if (isPeace(game.state)) endPeace(game);
    else game.next({ kind: 'endYear' });
  },
});
