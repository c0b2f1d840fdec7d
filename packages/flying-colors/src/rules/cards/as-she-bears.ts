import { defineRule } from '@age-of-sail/core/authoring';
import { shipId } from '../../model/ids.js';
import type { Position } from '../../model/position.js';
import { activeShip, isBattery, shipOf, shipsNear } from '../../model/ships.js';
import { seatOf } from '../../model/sides.js';
import { refusal } from '../basics/ships.js';
import { type Action, decision, type Frame, type Game } from '../builders.js';
import { LONGEST_RANGE } from '../gunnery/bearings.js';
import { announce } from '../gunnery/defensive-fire.js';
import { broadsidesBearing } from './moments.js';

const parts = defineRule({
  sections: ['4.8.2'],
  frames: {
    /** Fire As She Bears. Her owner chooses the broadside if swivels let both bear (3.7.5.1). */
    asSheBears: { ship: shipId },
  },
  decisions: {
    /** Which broadside fires when card 9 is played on a ship whose swivels let both bear. */
    fireAsSheBears: { ship: shipId },
  },
});

function shotsAsSheBears(position: Position, { ship: id }: Frame<'asSheBears'>, player: string): Action<'fire'>[] {
  const [ship, mover] = [shipOf(position, id), activeShip(position)];
  const bearing = broadsidesBearing(position, ship, mover, shipsNear(position, mover, LONGEST_RANGE + 1));
  // A battery's two shots are alike.
  return bearing
    .slice(0, isBattery(ship) ? 1 : 2)
    .map((guns) => ({ type: 'fire', player, ship: id, target: mover.id, guns }));
}

const fireAsSheBears = (game: Game, shot: Action<'fire'>): void => game.next(announce(game, shot, 'asSheBears'));

/** Fire As She Bears: a ship fires at an enemy that has just moved, even with a broadside that she has used. */
export const asSheBears = parts.with(
  decision('asSheBears', {
    asks: ['fireAsSheBears'],
    takes: ['fire'],
    place: { before: ['activation'] },
    ask({ state }, frame) {
      const { side } = shipOf(state, frame.ship);
      return shotsAsSheBears(state, frame, '').length > 1
        ? { player: seatOf(state, side), kind: 'fireAsSheBears', params: { ship: frame.ship } }
        : null;
    },
    offers: ({ state }, frame, player) => shotsAsSheBears(state, frame, player),
    refuse: ({ state }, _frame, action) => refusal(state, action, () => 'CARD_NOT_PLAYABLE'),
    answer: (game, _frame, shot) => fireAsSheBears(game, shot),
    otherwise(game, frame) {
      for (const shot of shotsAsSheBears(game.state, frame, '')) fireAsSheBears(game, shot);
    },
  }),
);
