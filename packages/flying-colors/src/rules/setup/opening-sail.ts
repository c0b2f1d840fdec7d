import { defineRule } from '@age-of-sail/core/authoring';
import { sideId } from '../../model/ids.js';
import type { Ship } from '../../model/pieces.js';
import type { Position } from '../../model/position.js';
import { seatOf } from '../../model/sides.js';
import { refusal } from '../basics/ships.js';
import { decision } from '../builders.js';
import { changeSail, maySetFullSail } from '../sea/full-sail.js';

const parts = defineRule({
  sections: ['3.6.3'],
  frames: {
    /** Any ship may start under full sail (3.6.3). */
    openingSail: { side: sideId },
  },
  decisions: {
    /** Which ship starts under full sail, if any more do. */
    openingSail: {},
  },
});

const underPlainSail = (position: Position, side: string): Ship[] =>
  position.ships.filter((ship) => ship.side === side && maySetFullSail(position, ship));

/** Before turn 1, each side says which of its ships are under full sail. */
export const openingSail = parts.with(
  decision('openingSail', {
    asks: ['openingSail'],
    takes: ['setFullSail', 'done'],
    place: { before: ['turn'] },
    ask: ({ state }, { side }) =>
      underPlainSail(state, side).length > 0 ? { player: seatOf(state, side), kind: 'openingSail' } : null,
    offers: ({ state }, { side }, player) => [
      { type: 'done', player },
      ...underPlainSail(state, side).map(({ id }) => ({ type: 'setFullSail', player, ship: id }) as const),
    ],
    refuse: ({ state }, _frame, action) => refusal(state, action, () => 'CANNOT_CHANGE_SAIL'),
    answer(game, frame, action) {
      if (action.type === 'done') return;
      changeSail(game, action.ship, true);
      game.next(frame);
    },
  }),
);
