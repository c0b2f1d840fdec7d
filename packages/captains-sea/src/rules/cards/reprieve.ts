import { defineRule, nearestFrame } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { playerOf, shipOf, sideOf } from '../../model/look-ups.js';
import type { Ship } from '../../model/ship.js';
import { MAX_SHIPS_A_SIDE, shipId, sideSchema } from '../../model/terms.js';
import { decision, effect, type Frame, type State } from '../builders.js';
import { strikeColours } from '../housekeeping/strike.js';
import { inPhase } from '../places.js';
import { cardOffers, mightPlay, refusePlay } from './conditions.js';
import { playFromHand } from './hand.js';

const parts = defineRule({
  sections: ['17.4'],
  frames: { reprieve: { ships: z.array(shipId).max(2 * MAX_SHIPS_A_SIDE), asking: z.array(sideSchema).max(2) } },
  decisions: {
    /** Whether a side plays a card to keep a ship from striking. */
    reprieve: {},
  },
  effects: {
    /** Has a ship fight on, if she has just failed her strike check. */
    cancelStrike: { ship: shipId },
  },
});

const striking = (state: State, { ships }: Frame<'reprieve'>): Ship[] =>
  state.ships.filter(({ id }) => ships.includes(id));

/** A ship that has failed her strike check may yet be saved by a card. */
export const reprieve = parts.with(
  decision('reprieve', {
    asks: ['reprieve'],
    takes: ['playCard', 'pass'],
    place: inPhase('housekeeping', 'workSail'),
    ask(context, frame) {
      const { state } = context;
      const side = frame.asking.find((it) => mightPlay(context, it, 'strike', striking(state, frame)));
      return side === undefined ? null : { player: playerOf(state, side), kind: 'reprieve' };
    },
    offers: (context, frame, player) => cardOffers(context, player, 'strike', striking(context.state, frame)),
    refuse: (context, _frame, action) => refusePlay(context, action),
    answer(game, frame, action) {
      if (action.type === 'pass') {
        const side = sideOf(game.state, action.player);
        return game.next({ ...frame, asking: frame.asking.filter((it) => it !== side) });
      }
      playFromHand(game, action);
      game.next(frame);
    },
    otherwise: (game, { ships }) => strikeColours(game, ships),
  }),
  effect('cancelStrike', (game, { ship }) => {
    const { id } = shipOf(game.state, ship);
    const waiting = nearestFrame(game.state, 'reprieve');
    if (waiting) game.amend('reprieve', { ships: waiting.ships.filter((it) => it !== id) });
  }),
);
