import { defineRule } from '@age-of-sail/core/authoring';
import { shipId } from '../../model/ids.js';
import type { Position } from '../../model/position.js';
import { activeShip, shipOf } from '../../model/ships.js';
import { isBroadside, type Shot } from '../../model/shots.js';
import { seatOf, shipAudacity } from '../../model/sides.js';
import { check } from '../basics/dice.js';
import { refusal } from '../basics/ships.js';
import { type Action, decision } from '../builders.js';
import { isOutOfCommand } from '../command/out-of-command.js';
import { bearingNow } from './bearings.js';
import { announce, answerFault, defendingSide, shotsAtMover } from './defensive-fire.js';

const parts = defineRule({
  sections: ['4.5'],
  options: {
    /** Ships may fire, and rake, after each step that an enemy pays for in their arcs. */
    fireAtMovingShips: { rule: '4.5' },
  },
  frames: {
    /** Ships may fire, one after another, at an enemy that has just moved in their arcs (4.5). */
    opportunityFire: {},
  },
  decisions: {
    /** Which ship fires at the enemy that has just moved, if any. It is asked again while another can fire. */
    fireAtMover: { ship: shipId },
  },
});

function shotsInPassing(position: Position, player: string): Action<'fire'>[] {
  const mover = activeShip(position);
  const isInArc = ({ ship, guns }: Shot): boolean => {
    const firer = shipOf(position, ship);
    return !firer.counter.swivels || (isBroadside(guns) && !bearingNow(position, firer, mover, guns)?.swivel);
  };
  return shotsAtMover(position, player, null).filter(isInArc);
}

/** Ships may fire at an enemy after each movement point that she spends. */
export const fireAtMovers = parts.with(
  decision('opportunityFire', {
    asks: ['fireAtMover'],
    takes: ['fire', 'pass'],
    place: { before: ['activation'] },
    ask({ state }) {
      if (shotsInPassing(state, '').length === 0) return null;
      return {
        player: seatOf(state, defendingSide(state, null)),
        kind: 'fireAtMover',
        params: { ship: activeShip(state).id },
      };
    },
    offers: ({ state }, _frame, player) => [...shotsInPassing(state, player), { type: 'pass', player }],
    refuse: ({ state }, _frame, action) =>
      refusal(state, action, () => answerFault(state, defendingSide(state, null), action, 'NOT_A_TARGET')),
    assumed: (_context, _frame, player) => ({ type: 'pass', player }),
    answer(game, frame, action) {
      if (action.type === 'pass') return;
      const { state } = game;
      const [ship, mover] = [shipOf(state, action.ship), activeShip(state)];
      if (
        isOutOfCommand(state, ship, false) &&
        !check(game, ship, { id: 'command', rule: '4.5', atMost: shipAudacity(state, ship) })
      ) {
        game.edit('activation', 'balked').push(ship.id);
        return game.next(frame);
      }
      if (isOutOfCommand(state, mover, true)) {
        game.next({ kind: 'defensiveFire', target: ship.id, only: mover.id, together: false, declared: true });
      }
      game.next(announce(game, action, 'opportunity'), frame);
    },
  }),
);
