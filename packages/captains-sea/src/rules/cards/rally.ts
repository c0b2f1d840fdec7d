import { defineRule } from '@age-of-sail/core/authoring';
import { playerOf, shipsOf, sideOf } from '../../model/look-ups.js';
import type { Ship } from '../../model/ship.js';
import { type Player, type Side, sideSchema } from '../../model/terms.js';
import { type Action, type Cause, type Context, decision, type State } from '../builders.js';
import { shiftMorale } from '../damage/morale.js';
import { BEFORE_STRIKE } from '../places.js';
import { meetsNeeds } from './before-roll.js';
import { cardsHeld, holdCard, mightHold, notPlayable, playFromHand, refuseCard } from './hand.js';

const parts = defineRule({
  sections: ['1.7.2', '1.7.5'],
  frames: { rally: { side: sideSchema } },
  decisions: {
    /** Whether a side plays a card at the start of housekeeping. */
    rally: {},
  },
});

/** Passing, and each held card with this effect on each of these ships. */
export function cardOffers(
  { state, pack }: Context,
  player: Player,
  op: 'raiseMorale' | 'cancelStrike',
  ships: readonly Ship[],
): Action<'playCard' | 'pass'>[] {
  const side = sideOf(state, player);
  const plays = cardsHeld(state, side)
    .map((id) => holdCard(pack, id))
    .filter(({ effect }) => effect.op === op)
    .flatMap((card) =>
      ships
        .filter((ship) => meetsNeeds(state, side, card, ship))
        .map((ship) => ({ type: 'playCard', player, card: card.id, ship: ship.id }) as const),
    );
  return [{ type: 'pass', player }, ...plays];
}

/** Why a card was not among those offers. */
export const refusePlay = ({ state }: Context, action: Action<'playCard' | 'pass'>): Cause | null =>
  action.type === 'pass' ? null : (refuseCard(state, action) ?? notPlayable(action.card));

const shaken = (state: State, side: Side): Ship[] => shipsOf(state, side).filter((ship) => ship.morale !== 'handy');

/** The window at the start of housekeeping, for cards that raise morale. */
export const rally = parts.with(
  decision('rally', {
    asks: ['rally'],
    takes: ['playCard', 'pass'],
    place: BEFORE_STRIKE,

    ask: (context, { side }) =>
      mightHold(context, side, 'raiseMorale') && shaken(context.state, side).length > 0
        ? { player: playerOf(context.state, side), kind: 'rally' }
        : null,
    offers: (context, { side }, player) => cardOffers(context, player, 'raiseMorale', shaken(context.state, side)),
    refuse: (context, _frame, action) => refusePlay(context, action),
    answer(game, frame, action) {
      if (action.type === 'pass') return;
      const { effect } = holdCard(game.pack, action.card);
      playFromHand(game, action);
      if (effect.op === 'raiseMorale') shiftMorale(game, action.ship, effect.by, '1.7.5');
      game.next(frame);
    },
  }),
);
