import { defineRule } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { playerOf, shipsOf, sideOf } from '../../model/look-ups.js';
import type { Ship } from '../../model/ship.js';
import { MAX_SHIPS_A_SIDE, type Side, shipId, sideSchema } from '../../model/terms.js';
import { decision, type Frame, type State } from '../builders.js';
import { strikeColours } from '../housekeeping/strike.js';
import { inPhase } from '../places.js';
import { mightHold, playFromHand } from './hand.js';
import { cardOffers, refusePlay } from './rally.js';

const parts = defineRule({
  sections: ['17.4'],
  frames: { reprieve: { ships: z.array(shipId).max(2 * MAX_SHIPS_A_SIDE), asking: z.array(sideSchema).max(2) } },
  decisions: {
    /** Whether a side plays a card to keep a ship from striking. */
    reprieve: {},
  },
});

const striking = (state: State, { ships }: Frame<'reprieve'>, side: Side): Ship[] =>
  shipsOf(state, side).filter(({ id }) => ships.includes(id));

/** A ship that has failed her strike check may yet be saved by a card. */
export const reprieve = parts.with(
  decision('reprieve', {
    asks: ['reprieve'],
    takes: ['playCard', 'pass'],
    place: inPhase('housekeeping', 'workSail'),
    ask(context, frame) {
      const { state } = context;
      const side = frame.asking.find(
        (it) => mightHold(context, it, 'cancelStrike') && striking(state, frame, it).length > 0,
      );
      return side === undefined ? null : { player: playerOf(state, side), kind: 'reprieve' };
    },
    offers: (context, frame, player) =>
      cardOffers(context, player, 'cancelStrike', striking(context.state, frame, sideOf(context.state, player))),
    refuse: (context, _frame, action) => refusePlay(context, action),
    answer(game, frame, action) {
      if (action.type === 'pass') {
        const side = sideOf(game.state, action.player);
        return game.next({ ...frame, asking: frame.asking.filter((it) => it !== side) });
      }
      playFromHand(game, action);
      game.next({ ...frame, ships: frame.ships.filter((id) => id !== action.ship) });
    },
    otherwise: (game, { ships }) => strikeColours(game, ships),
  }),
);
