import { defineRule, sumBy } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { sideHasEffect } from '../../model/card-events.js';
import { ALL_CARDS, type CardUse, cardSchema, cardUseSchema } from '../../model/cards.js';
import { commandersPresent, ratingsOf } from '../../model/commanders.js';
import { shipId, sideId } from '../../model/ids.js';
import type { Position } from '../../model/position.js';
import { audacityOf, sideAt, sideIndex, sideOf } from '../../model/sides.js';
import { refusal } from '../basics/ships.js';
import { editSide } from '../basics/sides.js';
import { type Code, type Game, invariant, type State, sealed } from '../builders.js';

const parts = defineRule({
  sections: ['4.8.2'],
  frames: {
    /** Both sides discard in secret, and fill their hands. */
    discards: {},
  },
  decisions: {
    /** Which card a side discards in secret before it draws, if any. */
    discard: {},
  },
  actions: {
    /** Secretly discards a card before drawing. */
    discard: { card: cardSchema },
  },
  events: {
    /** A side filled its hand. */
    cardsDrawn: {
      side: sideId,
      /** How many cards it now holds. */
      handSize: z.int(),
      /** The cards that it drew, which only it sees. */
      cards: z.array(cardSchema).nullable(),
    },
    /** A side's discards went back into its deck. */
    shuffled: { side: sideId },
    /** A card was played as an event or a load. */
    cardPlayed: {
      side: sideId,
      card: cardSchema,
      use: cardUseSchema,
      /** The ship that it was played on, if any has been named. */
      ship: shipId.nullable(),
    },
  },
  refusals: {
    /** The side does not hold that card. */
    CARD_NOT_HELD: {},
    /** The card has no such use at this moment. */
    CARD_NOT_PLAYABLE: {},
  },
  rolls: {
    /** A card for a side's hand. */
    card: { side: sideId },
    /** With manual dice, a draw of nothing that hides the number of discards. */
    spareCard: {},
  },
});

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
export const cardFault = (state: State, side: string, card: number): Code =>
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
  const { seat } = sideOf(game.state, side);
  const cards: number[] = [];
  if (deckOf(game.state, side).length === 0) shuffle(game, side);
  for (let wanted = handLimit(game.state, side) - handOf(game.state, side).length; wanted > 0; wanted--) {
    const deck = deckOf(game.state, side);
    const card = Number(game.draw({ id: 'card', params: { side } }, deck.map(String)));
    giveCard(game, side, card);
    cards.push(card);
    if (deck.length === 1) shuffle(game, side);
  }
  const drawn = { type: 'cardsDrawn', rule: '4.8.2', side, handSize: handOf(game.state, side).length } as const;
  game.tell(seat, { ...drawn, cards }, { ...drawn, cards: null });
  return handLimit(game.state, side) - cards.length;
}

/** Decks, hands and the deal. A deck is whatever is in no hand and no discard pile. */
export const hands = parts.with(
  sealed('discards', {
    asks: ['discard'],
    takes: ['discard', 'done'],
    ask: ({ state }, _frame, player, picks) =>
      picks.at(-1)?.type === 'done' || handOf(state, sideAt(state, player).id).length === 0
        ? null
        : { kind: 'discard' },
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
      game.drawBlanks({ id: 'spareCard' }, undrawn);
    },
  }),
  invariant(({ state: { sides, hands } }, report) => {
    sides.forEach(({ played, card }, index) => {
      const { held = [], discarded = [] } = hands[index] ?? {};
      const cards = [...held, ...discarded, ...played, ...(card === null ? [] : [card])];
      if (new Set(cards).size < cards.length) report(['hands', index], 'has a card that is in two places');
    });
  }),
);
