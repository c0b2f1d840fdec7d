import type { Refusal } from '@age-of-sail/core';
import { quoted } from '@age-of-sail/core/authoring';
import { bridgeCard } from '../pack/look-up.js';
import type { HoldCard, Pack } from '../pack/schema.js';
import { refusal } from '../refusals.js';
import { flagshipOf, playerOf, sideOf } from '../sides.js';
import type { Player, Side } from '../terms.js';
import type { Context, Game, State } from '../types.js';
import { decision } from '../types.js';

const HAND_LIMITS = { handy: 6, fair: 5, unfit: 4, strikeCheck: 4 } as const;

/** A full hand, and a card just drawn. */
export const MOST_CARDS = HAND_LIMITS.handy + 1;

/** §1.7.2 The most cards that a side may hold. */
export const handLimit = (state: State, side: Side): number => HAND_LIMITS[flagshipOf(state, side).morale];

/** The different cards in a side's hand. */
export const cardsHeld = (state: State, side: Side): string[] => [...new Set(state.sides[side].hand)];

/** A card of a hand. Only Hold cards are ever in one. */
export const holdCard = (pack: Pack, id: string): HoldCard => bridgeCard(pack, id) as HoldCard;

/** Whether a side might hold a card with this effect, for all that its opponent knows. */
export const mightHold = ({ state, pack }: Context, side: Side, op: HoldCard['effect']['op']): boolean =>
  state.sides[side].hand.length > 0 && pack.bridgeDeck.cards.some(({ effect }) => effect.op === op);

/** Replaces a side's hand. Hands are kept sorted, so that they hold no trace of the order of the draws. */
export function setHand(game: Game, side: Side, hand: readonly string[]): void {
  game.edit('sides', side).hand = hand.toSorted();
}

function toDiscards(game: Game, player: Player, card: string): void {
  const side = sideOf(game.state, player);
  const { hand } = game.state.sides[side];
  setHand(game, side, hand.toSpliced(hand.indexOf(card), 1));
  game.edit('discards').push(card);
}

/** §1.7.2 Plays a card from the hand, face up. */
export function playFromHand(game: Game, { player, card, ship }: { player: Player; card: string; ship: string }): void {
  toDiscards(game, player, card);
  game.emit({ type: 'cardPlayed', rule: '1.7.2', player, card, ship, reveals: true });
}

/** Discards a card from the hand, face up. */
export function discardFromHand(game: Game, player: Player, card: string, why: 'bonus' | 'handLimit'): void {
  toDiscards(game, player, card);
  game.emit({ type: 'cardDiscarded', rule: why === 'bonus' ? '1.7.3' : '1.7.2', player, card, why, reveals: true });
}

/** Why a card cannot be used, if it is not in the player's hand. */
export function refuseCard(state: State, { player, card }: { player: Player; card: string }): Refusal | null {
  if (state.sides[sideOf(state, player)].hand.includes(card)) return null;
  return refusal('CARD_NOT_HELD', '1.7.2', `You hold no card ${quoted(card)}.`);
}

/** §1.7.2 A hand over its limit is cut down at once. */
export const handLimitFrame = decision('handLimit', {
  takes: ['discard'],
  ask: ({ state }, { side }) =>
    state.sides[side].hand.length > handLimit(state, side)
      ? { player: playerOf(state, side), kind: 'discard', rule: '1.7.2', prompt: 'Discard down to your hand limit.' }
      : null,
  offers: ({ state }, { side }, player) => cardsHeld(state, side).map((card) => ({ type: 'discard', player, card })),
  refuse: ({ state }, _frame, action) => refuseCard(state, action),
  answer(game, frame, { player, card }) {
    discardFromHand(game, player, card, 'handLimit');
    game.next(frame);
  },
});
