// Hold cards that are played on one's own ship, apart from any roll.
import type { Refusal } from '@age-of-sail/core';
import { shiftMorale } from '../damage/morale.js';
import { refusal } from '../refusals.js';
import type { Ship } from '../ship.js';
import { playerOf, shipsOf, sideOf } from '../sides.js';
import type { Player, Side } from '../terms.js';
import type { Context, Order, State } from '../types.js';
import { decision } from '../types.js';
import { meetsNeeds } from './declare.js';
import { cardsHeld, holdCard, mightHold, playFromHand, refuseCard } from './hand.js';

/** Passing, and each held card with this effect on each of these ships. */
export function cardOffers(
  { state, pack }: Context,
  player: Player,
  op: 'raiseMorale' | 'cancelStrike',
  ships: readonly Ship[],
): Order<'playCard' | 'pass'>[] {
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
export function refusePlay({ state, pack }: Context, action: Order<'playCard' | 'pass'>): Refusal | null {
  if (action.type === 'pass') return null;
  const unheld = refuseCard(state, action);
  if (unheld) return unheld;
  const { title, text } = holdCard(pack, action.card);
  return refusal('CARD_NOT_PLAYABLE', '1.7.2', `${title} cannot be played on that ship now. ${text}`);
}

const shaken = (state: State, side: Side): Ship[] => shipsOf(state, side).filter((ship) => ship.morale !== 'handy');

/** §1.7.2 The window at the start of housekeeping, for cards that raise morale. */
export const rally = decision('rally', {
  takes: ['playCard', 'pass'],
  ask: (context, { side }) =>
    mightHold(context, side, 'raiseMorale') && shaken(context.state, side).length > 0
      ? { player: playerOf(context.state, side), kind: 'rally', rule: '1.7.2', prompt: 'Play a card to raise morale?' }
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
});
