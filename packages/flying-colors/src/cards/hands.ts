// Decks, hands and the deal (4.8.2 a, i). A deck is whatever is in no hand and no discard pile.

import { sumBy } from '@age-of-sail/core/authoring';
import { commandersPresent, ratingsOf } from '../fleet/commanders.js';
import { audacityOf, editSide, sideAt, sideIndex, sideOf } from '../fleet/sides.js';
import { type Code, refusal } from '../refusals.js';
import { type Game, type Position, type State, sealed } from '../types.js';
import { sideHasEffect } from './effects.js';
import type { CardUse } from './uses.js';

const ALL_CARDS = Array.from({ length: 27 }, (_, index) => index + 1);
const LEAST_HAND = 3;

/** The cards in a side's hand. */
export const handOf = (state: State, side: string): readonly number[] => state.hands[sideIndex(state, side)].held;

/** Takes a card out of a side's hand. */
export function takeCard(game: Game, side: string, card: number): void {
  const hand = game.edit('hands', sideIndex(game.state, side));
  hand.held = hand.held.filter((it) => it !== card);
}

/** Puts a card in a side's hand, which is kept in order so that it does not show when each came. */
export function giveCard(game: Game, side: string, card: number): void {
  const hand = game.edit('hands', sideIndex(game.state, side));
  hand.held = [...hand.held, card].sort((a, b) => a - b);
}

/** Puts a card that has been shown on its side's discard pile. */
export function spendCard(game: Game, side: string, card: number): void {
  editSide(game, side).played = [...sideOf(game.state, side).played, card];
}

/** Plays a card from the hand as an event or a load. */
export function showCard(game: Game, side: string, card: number, use: CardUse, ship: string | null): void {
  takeCard(game, side, card);
  spendCard(game, side, card);
  game.emit({ type: 'cardPlayed', rule: '4.8.2', side, card, use, ship, reveals: true });
}

/** Why a card that was not offered cannot be played. */
export const cardBar = (state: State, side: string, card: number): Code =>
  handOf(state, side).includes(card) ? 'CARD_NOT_PLAYABLE' : 'CARD_NOT_HELD';

/** Audacity, plus the admiral's quality and 1 for each other commander; never under audacity plus 3. */
export function handLimit(position: Position, side: string): number {
  const staff = sumBy(commandersPresent(position, side), (it) => (it.admiral ? ratingsOf(it).quality : 1));
  const acting = sideHasEffect(position, 'actingCommodore', side) ? 1 : 0;
  return Math.min(ALL_CARDS.length, audacityOf(position, side) + Math.max(LEAST_HAND, staff + acting));
}

function deckOf(state: State, side: string): number[] {
  const { held, discarded } = state.hands[sideIndex(state, side)];
  const { played } = sideOf(state, side);
  return ALL_CARDS.filter((card) => !held.includes(card) && !discarded.includes(card) && !played.includes(card));
}

/** Puts a side's played and discarded cards back in its deck (4.8.2 i). */
export function shuffle(game: Game, side: string): void {
  Object.assign(editSide(game, side), { played: [], shuffleDue: false });
  game.edit('hands', sideIndex(game.state, side)).discarded = [];
  game.emit({ type: 'shuffled', rule: '4.8.2', side });
}

/** Fills a hand, and returns how many fewer cards that took than filling an empty one would. */
function fillHand(game: Game, side: string): number {
  const { name, seat } = sideOf(game.state, side);
  const cards: number[] = [];
  if (deckOf(game.state, side).length === 0) shuffle(game, side);
  for (let wanted = handLimit(game.state, side) - handOf(game.state, side).length; wanted > 0; wanted--) {
    const deck = deckOf(game.state, side);
    const card = Number(game.draw({ label: `a ${name} card`, rule: '4.8.2' }, deck.map(String)));
    giveCard(game, side, card);
    cards.push(card);
    if (deck.length === 1) shuffle(game, side);
  }
  const drawn = { type: 'cardsDrawn', rule: '4.8.2', side, handSize: handOf(game.state, side).length } as const;
  game.tell(seat, { ...drawn, cards }, { ...drawn, cards: null });
  return handLimit(game.state, side) - cards.length;
}

/** Both sides discard in secret, and fill their hands. */
export const discards = sealed('discards', {
  takes: ['discard', 'done'],
  ask: ({ state }, _frame, player, picks) =>
    picks.at(-1)?.type === 'done' || handOf(state, sideAt(state, player).id).length === 0
      ? null
      : { kind: 'discard', rule: '4.8.2', prompt: 'Discard a card before you draw, or finish.' },
  offers: ({ state }, _frame, player, picks) => [
    ...handOf(state, sideAt(state, player).id)
      .filter((card) => !picks.some((pick) => pick.type === 'discard' && pick.card === card))
      .map((card) => ({ type: 'discard', player, card }) as const),
    { type: 'done', player },
  ],
  refuse: ({ state }, _frame, action) => refusal(state, action, () => 'CARD_NOT_HELD'),
  resolve(game, _frame, picksOf) {
    let undrawn = 0;
    for (const { id: side, seat } of game.state.sides) {
      game.readSecret(seat);
      for (const pick of picksOf(seat)) {
        if (pick.type !== 'discard') continue;
        takeCard(game, side, pick.card);
        game.edit('hands', sideIndex(game.state, side), 'discarded').push(pick.card);
      }
      undrawn += fillHand(game, side);
    }
    // With manual dice, the number of draws would count the discards.
    game.drawBlanks({ label: 'a card that was not needed', rule: '4.8.2' }, undrawn);
  },
});
