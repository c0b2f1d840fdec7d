import { defineRule } from '@age-of-sail/core/authoring';
import { shipId } from '../../model/ids.js';
import type { Position } from '../../model/position.js';
import { shipOf } from '../../model/ships.js';
import { seatOf } from '../../model/sides.js';
import { refusal } from '../basics/ships.js';
import { type Action, decision } from '../builders.js';
import { berthsOf } from '../sea/towing.js';
import { checkAfloat, sink } from './sinking.js';

const parts = defineRule({
  sections: ['4.7'],
  options: {
    /** A ship that sinks leaves a drifting hulk. */
    awashShips: { rule: '4.7' },
  },
  frames: {
    /** A ship sinks. If her tow could be left on either quarter, its owner says which. */
    foundering: { ship: shipId },
  },
});

/** The places where the tow of a sinking ship could be left, if the hulk is to keep its hexes (4.7). */
function berthsAstern(position: Position, id: string, player: string): Action<'castOff'>[] {
  const { tows } = shipOf(position, id);
  if (!tows || !position.options.awashShips) return [];
  return berthsOf(position, shipOf(position, tows)).map((berth) => ({ type: 'castOff', player, ship: tows, berth }));
}

/** A ship that sinks stays on the map as a hulk, which drifts and is in the way. */
export const awash = parts.with(
  decision('foundering', {
    asks: ['castOff'],
    takes: ['castOff'],
    validate: checkAfloat,
    ask({ state }, { ship }) {
      const [first, second] = berthsAstern(state, ship, '');
      if (!first || !second) return null;
      const { side } = shipOf(state, first.ship);
      return { player: seatOf(state, side), kind: 'castOff', params: { ship: first.ship } };
    },
    offers: ({ state }, { ship }, player) => berthsAstern(state, ship, player),
    refuse: ({ state }, _frame, action) => refusal(state, action, () => 'CANNOT_CAST_OFF'),
    answer: (game, { ship }, { berth }) => sink(game, ship, { berth }),
    otherwise: (game, { ship }) => sink(game, ship),
  }),
);
