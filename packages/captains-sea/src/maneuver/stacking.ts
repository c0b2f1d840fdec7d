// §9.2 Enemies in one square. Each pair is settled by itself.
import { sameSquare, stepped, turned } from '../concepts/grid.js';
import { sideFacing } from '../gunnery/arcs.js';
import { nameOf, refuseOtherShip } from '../refusals.js';
import { type CloseAction, closeActionsOf, closeActionWith, enemiesOf, type Ship } from '../ship.js';
import { editShip, playerOf, shipOf } from '../sides.js';
import { BATTERIES, type Battery } from '../terms.js';
import type { Game, State } from '../types.js';
import { decision } from '../types.js';
import { type Berth, crossingRake, facingBattery, relationOf } from './close-action.js';

const CROSSED: Berth = { battery: null, rake: null };

/** The enemies in a ship's square. */
export const enemiesInSquare = (state: State, ship: Ship): Ship[] =>
  enemiesOf(state, ship).filter((enemy) => sameSquare(enemy, ship));

function setCloseActions(game: Game, id: string, [closeAction, ...alsoClose]: readonly CloseAction[]): void {
  Object.assign(editShip(game, id), { closeAction: closeAction ?? null, alsoClose });
}

function setBerth(game: Game, id: string, enemy: string, berth: Berth): void {
  const known = closeActionsOf(shipOf(game.state, id));
  const place = known.findIndex((it) => it.enemy === enemy);
  setCloseActions(game, id, known.toSpliced(place < 0 ? known.length : place, 1, { enemy, ...berth }));
}

/** Puts one enemy first among those in a ship's square, since the first is the one that she grapples. */
export function closeWith(game: Game, id: string, enemy: string): void {
  const known = closeActionsOf(shipOf(game.state, id));
  setCloseActions(
    game,
    id,
    known.toSorted((one, other) => Number(other.enemy === enemy) - Number(one.enemy === enemy)),
  );
}

function berth(game: Game, mover: Ship, moverBerth: Berth, other: Ship, otherBerth: Berth): void {
  const relation = relationOf(mover, other);
  setBerth(game, mover.id, other.id, moverBerth);
  setBerth(game, other.id, mover.id, otherBerth);
  const rule = { parallel: '9.2.1', crossing: '9.2.2', angle: '9.2.3' }[relation];
  game.emit({ type: 'closed', rule, ship: mover.id, enemy: other.id, relation });
}

/** Lays the mover on a side of the other ship. With no side given, the initiative player names it. */
function layAlongside(game: Game, mover: Ship, other: Ship, side: Battery | null): void {
  if (relationOf(mover, other) === 'crossing') {
    if (mover.side === game.state.initiative.side) berth(game, mover, crossingRake(mover, other, true), other, CROSSED);
    else berth(game, mover, CROSSED, other, crossingRake(other, mover, false));
  } else if (side) {
    berth(game, mover, { battery: facingBattery(mover, other, side), rake: null }, other, {
      battery: side,
      rake: null,
    });
  } else game.next({ kind: 'passingSide', ship: mover.id, enemy: other.id });
}

/** §9.2.2 In a crossing only the initiative player may fire, so the rake changes hands with the initiative. */
export function passRakes(game: Game): void {
  for (const ship of game.state.ships) {
    if (!ship.closeAction || ship.side === game.state.initiative.side) continue;
    for (const { enemy, rake } of closeActionsOf(ship)) {
      if (rake === null) continue;
      // A bow rake was against the ship that moved.
      setBerth(game, enemy, ship.id, crossingRake(shipOf(game.state, enemy), ship, rake === 'bow'));
      setBerth(game, ship.id, enemy, CROSSED);
    }
  }
}

/** Settles how a ship lies in the square that she has just entered on a course, after any free turn. */
export function settleArrival(game: Game, id: string, course: number): void {
  const ship = shipOf(game.state, id);
  const cameFrom = stepped(ship, turned(course, 4));
  for (const enemy of enemiesInSquare(game.state, ship)) {
    layAlongside(game, ship, enemy, relationOf(ship, enemy) === 'angle' ? sideFacing(enemy, cameFrom) : null);
  }
}

/** Settles it again after she has turned where she lies. Her enemy keeps the side that she was fighting. */
export function settleTurn(game: Game, id: string): void {
  const ship = shipOf(game.state, id);
  for (const enemy of enemiesInSquare(game.state, ship)) {
    layAlongside(game, ship, enemy, closeActionWith(enemy, id)?.battery ?? null);
  }
}

/** Ends the close actions of a ship that is leaving her square, or the game. */
export function partCompany(game: Game, id: string): void {
  const ship = shipOf(game.state, id);
  if (!ship.closeAction) return;
  for (const { enemy } of closeActionsOf(ship)) {
    setCloseActions(
      game,
      enemy,
      closeActionsOf(shipOf(game.state, enemy)).filter((it) => it.enemy !== id),
    );
  }
  setCloseActions(game, id, []);
}

/** §9.2.1 The initiative player says on which side the mover passes, whichever ship moved. */
export const passingSide = decision('passingSide', {
  takes: ['passingSide'],
  ask(context, { ship, enemy }) {
    const { state } = context;
    const prompt = `On which side of ${nameOf(context, enemy)} does ${nameOf(context, ship)} lie?`;
    return { player: playerOf(state, state.initiative.side), kind: 'passingSide', rule: '9.2.1', prompt };
  },
  offers: (_context, { ship }, player) => BATTERIES.map((side) => ({ type: 'passingSide', player, ship, side })),
  refuse: (context, { ship }, action) => refuseOtherShip(context, ship, action, '9.2.1'),
  answer: (game, { ship, enemy }, { side }) =>
    layAlongside(game, shipOf(game.state, ship), shipOf(game.state, enemy), side),
});
