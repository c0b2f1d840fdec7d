// §9.2 Two ships in one square.

import { sameSquare, stepped, turned } from '../concepts/grid.js';
import { sideFacing } from '../gunnery/arcs.js';
import { nameOf, refuseOtherShip } from '../refusals.js';
import { enemiesOf, type Ship } from '../ship.js';
import { editShip, playerOf, shipOf } from '../sides.js';
import { BATTERIES, type Battery } from '../terms.js';
import type { Game, State } from '../types.js';
import { decision } from '../types.js';
import { type Berth, crossingRake, facingBattery, relationOf } from './close-action.js';

const enemyInSquare = (state: State, ship: Ship): Ship | undefined =>
  enemiesOf(state, ship).find((enemy) => sameSquare(enemy, ship));

function berth(game: Game, mover: Ship, moverBerth: Berth, other: Ship, otherBerth: Berth): void {
  const relation = relationOf(mover, other);
  editShip(game, mover.id).closeAction = { enemy: other.id, ...moverBerth };
  editShip(game, other.id).closeAction = { enemy: mover.id, ...otherBerth };
  const rule = { parallel: '9.2.1', crossing: '9.2.2', angle: '9.2.3' }[relation];
  game.emit({ type: 'closed', rule, ship: mover.id, enemy: other.id, relation });
}

/** Lays the mover on a side of the other ship. With no side given, the initiative player names it. */
function layAlongside(game: Game, mover: Ship, other: Ship, side: Battery | null): void {
  if (relationOf(mover, other) === 'crossing') {
    const silent = { battery: null, rake: null };
    if (mover.side === game.state.initiative.side) berth(game, mover, crossingRake(mover, other, true), other, silent);
    else berth(game, mover, silent, other, crossingRake(other, mover, false));
  } else if (side)
    berth(game, mover, { battery: facingBattery(mover, other, side), rake: null }, other, {
      battery: side,
      rake: null,
    });
  else game.next({ kind: 'passingSide', ship: mover.id });
}

/** Settles how a ship lies in the square that she has just entered on a course, after any free turn. */
export function settleArrival(game: Game, id: string, course: number): void {
  const ship = shipOf(game.state, id);
  const enemy = enemyInSquare(game.state, ship);
  if (!enemy) return;
  const cameFrom = stepped(ship, turned(course, 4));
  layAlongside(game, ship, enemy, relationOf(ship, enemy) === 'angle' ? sideFacing(enemy, cameFrom) : null);
}

/** Settles it again after she has turned where she lies. Her enemy keeps the side that she was fighting. */
export function settleTurn(game: Game, id: string): void {
  const ship = shipOf(game.state, id);
  const enemy = enemyInSquare(game.state, ship);
  if (enemy) layAlongside(game, ship, enemy, enemy.closeAction?.battery ?? null);
}

/** Ends the close action of a ship that is leaving her square. */
export function partCompany(game: Game, id: string): void {
  const enemy = shipOf(game.state, id).closeAction?.enemy;
  if (!enemy) return;
  editShip(game, id).closeAction = null;
  editShip(game, enemy).closeAction = null;
}

/** §9.2.1 The initiative player says on which side the mover passes, whichever ship moved. */
export const passingSide = decision('passingSide', {
  takes: ['passingSide'],
  ask(context, { ship }) {
    const { state } = context;
    const enemy = enemyInSquare(state, shipOf(state, ship));
    if (!enemy) return null;
    const prompt = `On which side of ${nameOf(context, enemy.id)} does ${nameOf(context, ship)} lie?`;
    return { player: playerOf(state, state.initiative.side), kind: 'passingSide', rule: '9.2.1', prompt };
  },
  offers: (_context, { ship }, player) => BATTERIES.map((side) => ({ type: 'passingSide', player, ship, side })),
  refuse: (context, { ship }, action) => refuseOtherShip(context, ship, action, '9.2.1'),
  answer(game, frame, { side }) {
    const ship = shipOf(game.state, frame.ship);
    const enemy = enemyInSquare(game.state, ship);
    if (enemy) layAlongside(game, ship, enemy, side);
  },
});
