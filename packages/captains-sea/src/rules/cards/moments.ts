import { defineRule } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { initiativeLast, playerOf } from '../../model/look-ups.js';
import { inAction, type Ship } from '../../model/ship.js';
import { sideSchema } from '../../model/terms.js';
import { cardsAt } from '../../pack/look-ups.js';
import { type Action, type Context, decision, type Frame, type Game } from '../builders.js';
import { BEFORE_STRIKE, inPhase } from '../places.js';
import { cardOffers, mightPlay, refusePlay } from './conditions.js';
import { playFromHand } from './hand.js';

const parts = defineRule({
  sections: ['1.7.2', '1.7.5'],
  frames: { rally: { side: sideSchema }, cardMoment: { side: sideSchema, moment: z.enum(['turn', 'impulse']) } },
  decisions: {
    /** Whether a side plays a card at the start of housekeeping. */
    rally: {},
  },
});

const NO_STEPS: readonly Frame[] = [];

/** Each side's chance to play cards at the start of a turn or before an impulse's fire, if the deck has any such. */
export const cardSteps = ({ state, pack }: Context, moment: 'turn' | 'impulse'): readonly Frame[] =>
  cardsAt(pack, moment).length === 0
    ? NO_STEPS
    : initiativeLast(state).map((side) => ({ kind: 'cardMoment', side, moment }));

const shipsInAction = ({ state }: Context): Ship[] => state.ships.filter(inAction);

function playOrPass(game: Game, frame: Frame, action: Action<'playCard' | 'pass'>): void {
  if (action.type === 'pass') return;
  playFromHand(game, action);
  game.next(frame);
}

/** The moments for Hold cards that are played apart from any roll. */
export const moments = parts.with(
  decision('rally', {
    asks: ['rally'],
    takes: ['playCard', 'pass'],
    place: BEFORE_STRIKE,
    ask: (context, { side }) =>
      mightPlay(context, side, 'housekeeping', shipsInAction(context))
        ? { player: playerOf(context.state, side), kind: 'rally' }
        : null,
    offers: (context, _frame, player) => cardOffers(context, player, 'housekeeping', shipsInAction(context)),
    refuse: (context, _frame, action) => refusePlay(context, action),
    answer: playOrPass,
  }),
  decision('cardMoment', {
    asks: ['cards'],
    takes: ['playCard', 'pass'],
    place: (_context, { moment }) =>
      moment === 'turn' ? inPhase('crew', 'cardMoment', 'assignCrew') : inPhase('impulses', 'cardMoment', 'engage'),
    ask: (context, { side, moment }) =>
      mightPlay(context, side, moment, shipsInAction(context))
        ? { player: playerOf(context.state, side), kind: 'cards', rule: '1.7.2', params: { moment, ships: [] } }
        : null,
    offers: (context, { moment }, player) => cardOffers(context, player, moment, shipsInAction(context)),
    refuse: (context, _frame, action) => refusePlay(context, action),
    answer: playOrPass,
  }),
);
