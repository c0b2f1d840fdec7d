// What an event does at the moment when it is played. Most only come into force, for another rule to find.
import { must } from '@age-of-sail/core/authoring';
import { activeShip, editShip, gapToEnemy, isBattery, shipOf, shipsNear } from '../fleet/ships.js';
import { editSide, seatOf } from '../fleet/sides.js';
import { LONGEST_RANGE } from '../gunnery/bearing.js';
import { announce } from '../gunnery/declare.js';
import { refusal } from '../refusals.js';
import { quality, when } from '../rolls.js';
import { type Aim, decision, type Frame, type Game, type Move, type Position, type Ship } from '../types.js';
import { broadsidesBearing } from './moments.js';
import type { CardUse } from './uses.js';

function raiseBreeze(game: Game, side: string, centre: Ship): void {
  const roll = game.roll({ die: 'd10', label: 'the reach of the breeze', rule: '4.8.2' });
  const radius = roll.total <= 3 ? 2 : roll.total <= 6 ? 4 : roll.total <= 8 ? 6 : 8;
  for (const { id } of [centre, ...shipsNear(game.state, centre, radius)]) {
    game.edit('effects').push({ use: 'localBreezes', side, ship: id });
  }
  game.emit({ type: 'breezeRose', rule: '4.8.2', ship: centre.id, roll, radius });
}

/** A repair never turns a counter back. */
function repair(game: Game, ship: Ship, part: Aim): void {
  const gap = gapToEnemy(game.state, ship);
  const modifiers = [
    when(gap <= 5, 'enemy near', 2),
    when(gap >= 11, 'enemy far off', -1),
    quality(game.state, ship, -1),
  ];
  const roll = game.roll({ die: 'd10', label: `${ship.name}'s repairs`, rule: '4.8.2', modifiers });
  const field = part === 'hull' ? 'hullHits' : 'riggingHits';
  const hits = Math.min(ship[field], roll.total < 0 ? 3 : roll.total <= 2 ? 2 : roll.total <= 6 ? 1 : 0);
  editShip(game, ship.id)[field] -= hits;
  game.emit({ type: 'repaired', rule: '4.8.2', ship: ship.id, roll, part, hits });
}

function shotsAsSheBears(position: Position, { ship: id }: Frame<'asSheBears'>, player: string): Move<'fire'>[] {
  const [ship, mover] = [shipOf(position, id), activeShip(position)];
  const bearing = broadsidesBearing(position, ship, mover, shipsNear(position, mover, LONGEST_RANGE + 1));
  // A battery's two shots are alike.
  return bearing
    .slice(0, isBattery(ship) ? 1 : 2)
    .map((guns) => ({ type: 'fire', player, ship: id, target: mover.id, guns }));
}

const fireAsSheBears = (game: Game, shot: Move<'fire'>): void => game.next(announce(game, shot, 'asSheBears'));

/** Fire As She Bears. Her owner chooses the broadside if swivels let both bear (3.7.5.1). */
export const asSheBears = decision('asSheBears', {
  takes: ['fire'],
  ask({ state }, frame) {
    const { side, name } = shipOf(state, frame.ship);
    const prompt = `Which broadside does ${name} fire?`;
    return shotsAsSheBears(state, frame, '').length > 1
      ? { player: seatOf(state, side), kind: 'fireAsSheBears', rule: '4.8.2', prompt }
      : null;
  },
  offers: ({ state }, frame, player) => shotsAsSheBears(state, frame, player),
  refuse: ({ state }, _frame, action) => refusal(state, action, () => 'CARD_NOT_PLAYABLE'),
  answer: (game, _frame, shot) => fireAsSheBears(game, shot),
  otherwise(game, frame) {
    for (const shot of shotsAsSheBears(game.state, frame, '')) fireAsSheBears(game, shot);
  },
});

/** Orders that reach the active ship make good a failed check, and free her of the out-of-command card's course. */
function takeCommand(game: Game): void {
  const activation = Object.assign(game.edit('activation'), { failedCheck: false, startedAdjacent: false });
  if (game.state.orders?.outOfCommandOption && activation.stage !== 'tacking') {
    Object.assign(activation, { helm: null, way: { ...activation.way, course: null } });
  }
}

/** Carries out an event, or brings it into force. */
export function carryOutEvent(game: Game, side: string, use: CardUse, id: string | null): void {
  const ship = (): Ship => shipOf(game.state, must(id));
  if (use === 'localBreezes') raiseBreeze(game, side, ship());
  else if (use === 'carpentersMates') repair(game, ship(), 'hull');
  else if (use === 'riggingRepairs') repair(game, ship(), 'rigging');
  else if (use === 'fireAsSheBears') game.next({ kind: 'asSheBears', ship: must(id) });
  else if (use === 'miscommunication') editShip(game, must(id)).command = null;
  else game.edit('effects').push({ use, side, ship: id });
  if (use === 'ordersFromTheAdmiral' && game.state.activation?.ship === id) takeCommand(game);
  if (use === 'seizeInitiative' || use === 'blindEye') editSide(game, side).shuffleDue = true;
}
