// §9.0 Carrying out maneuvers.

import { stepped } from '../concepts/grid.js';
import { nameOf, refusal, refuseOtherShip } from '../refusals.js';
import { inAction, isUnderWay } from '../ship.js';
import { captainOf, editShip, playerOf, shipOf } from '../sides.js';
import type { Battery } from '../terms.js';
import type { Context, Game } from '../types.js';
import { decision, procedure } from '../types.js';
import { onPoints } from '../victory/ending.js';
import { tack, turnShip } from './irons.js';
import { isOnMap, recentre, shiftToFit } from './map-edge.js';
import { freeTurns } from './panel.js';
import { partCompany, settleArrival, settleTurn } from './stacking.js';

/** Moves a ship one square ahead, and says whether she got there. */
function sailOn(game: Game, id: string, rule: string): boolean {
  const ship = shipOf(game.state, id);
  const others = game.state.ships.filter((other) => other !== ship && inAction(other));
  let to = stepped(ship, ship.heading);
  if (!isOnMap(game.pack.map, to)) {
    const by = shiftToFit(game.pack.map, [to, ...others]);
    if (!by) {
      game.end(onPoints(game, `${nameOf(game, id)} sailed off the map.`, '9.3'));
      return false;
    }
    recentre(game, by);
    to = { x: to.x + by.x, y: to.y + by.y };
  }
  partCompany(game, id);
  Object.assign(editShip(game, id), { x: to.x, y: to.y, noWear: false, noBackSail: false });
  game.emit({ type: 'moved', rule, ship: id, to });
  return true;
}

function wear(game: Game, id: string, way: Battery): void {
  turnShip(game, id, way, '9.1.2');
  editShip(game, id).noWear = true;
  settleTurn(game, id);
}

/** Carries out a ship's completed maneuver or, §16.0, her bonus move, which never turns. */
export const move = procedure('move', (game, { ship: id }) => {
  const ship = shipOf(game.state, id);
  if (!isUnderWay(ship) || ship.irons) return;
  if (game.state.phase === 'bonusMove') {
    if (sailOn(game, id, '16.0')) settleArrival(game, id, ship.heading);
    return;
  }
  const maneuver = ship.plot?.maneuver;
  Object.assign(editShip(game, id), { plot: null, noBackSail: maneuver === 'backSail' });
  if (maneuver === 'wearPort') wear(game, id, 'port');
  else if (maneuver === 'wearStarboard') wear(game, id, 'starboard');
  else if (maneuver === 'tack') tack(game, id);
  else if (maneuver === 'advance' && sailOn(game, id, '9.1.1')) game.next({ kind: 'freeTurn', ship: id });
});

/** Schedules the moves of some ships. §8.0 Of several, the initiative player says which goes first. */
export function moveShips(game: Game, ships: readonly string[]): void {
  if (ships.length > 1) game.next({ kind: 'moveOrder', ships });
  else for (const ship of ships) game.next({ kind: 'move', ship });
}

/** §8.0 The choice of the next ship to move. */
export const moveOrder = decision('moveOrder', {
  takes: ['moveFirst'],
  ask: ({ state }) => ({
    player: playerOf(state, state.initiative.side),
    kind: 'moveOrder',
    rule: '9.0',
    prompt: 'Which ship moves first?',
  }),
  offers: (_context, { ships }, player) => ships.map((ship) => ({ type: 'moveFirst', player, ship })),
  refuse: () => refusal('WRONG_SHIP', '9.0', 'That ship has no move to make now.'),
  answer(game, { ships }, { ship }) {
    game.next({ kind: 'move', ship });
    moveShips(
      game,
      ships.filter((other) => other !== ship),
    );
  },
});

const turnsOpen = ({ state, pack }: Context, id: string): readonly Battery[] =>
  freeTurns(pack.panel, shipOf(state, id).heading, state.wind);

/** §9.1.1 After an Advance she may turn to a better wind position, §9.2.3 before her place in a square is settled. */
export const freeTurn = decision('freeTurn', {
  takes: ['turn', 'pass'],
  ask(context, { ship }) {
    if (turnsOpen(context, ship).length === 0) return null;
    const prompt = `${nameOf(context, ship)} may turn one point, free.`;
    return { player: captainOf(context.state, ship), kind: 'freeTurn', rule: '9.1.1', prompt };
  },
  offers: (context, { ship }, player) => [
    { type: 'pass', player },
    ...turnsOpen(context, ship).map((to) => ({ type: 'turn', player, ship, to }) as const),
  ],
  refuse: (context, { ship }, action) =>
    refuseOtherShip(context, ship, action, '9.1.1') ??
    refusal('NO_FREE_TURN', '9.1.1', 'The free turn must be to a better wind position.'),
  answer(game, { ship }, action) {
    const course = shipOf(game.state, ship).heading;
    if (action.type === 'turn') {
      turnShip(game, ship, action.to, '9.1.1');
      editShip(game, ship).noWear = true;
    }
    settleArrival(game, ship, course);
  },
  otherwise: (game, { ship }) => settleArrival(game, ship, shipOf(game.state, ship).heading),
});
