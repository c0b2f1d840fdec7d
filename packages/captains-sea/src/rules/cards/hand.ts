import { defineRule } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { flagshipOf, playerOf, sideOf } from '../../model/look-ups.js';
import {
  cardId,
  cardTextId,
  type Player,
  playerSchema,
  SIDES,
  type Side,
  shipId,
  sideSchema,
} from '../../model/terms.js';
import type { HoldCard } from '../../pack/card-schema.js';
import { bridgeCard } from '../../pack/look-ups.js';
import type { Pack } from '../../pack/schema.js';
import { type Cause, decision, eventExtras, type Game, invariant, type State } from '../builders.js';
import { AFTER_DAMAGE, isSettingUp } from '../places.js';

const parts = defineRule({
  sections: ['1.7.2'],
  frames: { handLimit: { side: sideSchema }, discardOne: { side: sideSchema } },
  decisions: {
    /** Which card is given up. */
    discard: {
      /** Whether it is to meet the hand limit, and not for an effect. */
      isOverLimit: z.boolean(),
    },
  },
  actions: {
    /** Plays a Hold card on a ship or on her roll. */
    playCard: { card: cardId, ship: shipId },
    /** Discards a card to meet the hand limit, or for an effect. */
    discard: { card: cardId },
  },
  events: {
    /** A Hold card was played on a ship, or a Play Now card was drawn. */
    cardPlayed: {
      player: playerSchema,
      card: cardId,
      /** The ship that it was played on; `null` for a Play Now card. */
      ship: shipId.nullable(),
      extra: { text: cardTextId },
    },
    /** A card was discarded. */
    cardDiscarded: {
      rule: '1.7.3',
      player: playerSchema,
      card: cardId,
      /** For a bonus to a die, to meet the hand limit, as a Play Now card in the deal, or by an effect. */
      why: z.enum(['bonus', 'handLimit', 'setup', 'effect']),
    },
  },
  refusals: {
    /** The card is not in your hand. */
    CARD_NOT_HELD: { card: cardId },
    /** The card does not apply at this moment or to that ship. */
    CARD_NOT_PLAYABLE: { card: cardId, text: cardTextId },
  },
});

/** The most cards that a side may hold, by its flagship's morale. */
export const HAND_LIMITS = { handy: 6, fair: 5, unfit: 4, strikeCheck: 4 } as const;

/** A full hand, and a card just drawn. */
export const MOST_CARDS = HAND_LIMITS.handy + 1;

/** The most cards that a side may hold (1.7.2). */
export const handLimit = (state: State, side: Side): number => HAND_LIMITS[flagshipOf(state, side).morale];

/** The different cards in a side's hand. */
export const cardsHeld = (state: State, side: Side): string[] =>
  state.sides[side].hand.filter((card, place, hand) => hand.indexOf(card) === place);

/** A card of a hand. Only Hold cards are ever in one. */
export const holdCard = (pack: Pack, id: string): HoldCard => bridgeCard(pack, id) as HoldCard;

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

/** Plays a card from the hand, face up (1.7.2). Its effects come before whatever is scheduled next. */
export function playFromHand(game: Game, { player, card, ship }: { player: Player; card: string; ship: string }): void {
  toDiscards(game, player, card);
  game.emit({ type: 'cardPlayed', rule: '1.7.2', player, card, ship, reveals: true });
  game.next({ kind: 'cardEffects', card, side: sideOf(game.state, player), ships: [ship], done: 0 });
}

/** Discards a card from the hand, face up. */
export function discardFromHand(game: Game, player: Player, card: string, why: 'bonus' | 'handLimit' | 'effect'): void {
  toDiscards(game, player, card);
  game.emit({ type: 'cardDiscarded', rule: why === 'bonus' ? '1.7.3' : '1.7.2', player, card, why, reveals: true });
}

/** Why a card cannot be used, if it is not in the player's hand. */
export const refuseCard = (state: State, { player, card }: { player: Player; card: string }): Cause | null =>
  state.sides[sideOf(state, player)].hand.includes(card) ? null : 'CARD_NOT_HELD';

/** The refusal of a held card at the wrong moment, which quotes its text. */
export const notPlayable = (card: string): Cause => ({ code: 'CARD_NOT_PLAYABLE', params: { text: card } });

/** Hold cards are kept in a hand, whose limit goes by the flagship's morale. */
export const hand = parts.with(
  // A hand over its limit is cut down at once (1.7.2).
  decision('handLimit', {
    asks: ['discard'],
    takes: ['discard'],
    place: AFTER_DAMAGE,
    ask: ({ state }, { side }) =>
      state.sides[side].hand.length > handLimit(state, side)
        ? { player: playerOf(state, side), kind: 'discard', params: { isOverLimit: true } }
        : null,
    offers: ({ state }, { side }, player) => cardsHeld(state, side).map((card) => ({ type: 'discard', player, card })),
    refuse: ({ state }, _frame, action) => refuseCard(state, action),
    answer(game, frame, { player, card }) {
      discardFromHand(game, player, card, 'handLimit');
      game.next(frame);
    },
  }),
  decision('discardOne', {
    asks: ['discard'],
    takes: ['discard'],
    ask: ({ state }, { side }) =>
      state.sides[side].hand.length > 0
        ? { player: playerOf(state, side), kind: 'discard', params: { isOverLimit: false } }
        : null,
    offers: ({ state }, { side }, player) => cardsHeld(state, side).map((card) => ({ type: 'discard', player, card })),
    refuse: ({ state }, _frame, action) => refuseCard(state, action),
    answer: (game, _frame, { player, card }) => discardFromHand(game, player, card, 'effect'),
  }),
  eventExtras('cardPlayed', ({ card }) => ({ text: card })),
  invariant(({ state }, report) => {
    for (const side of state.outcome ? [] : SIDES) {
      const isCut = state.agenda.some((frame) => frame.kind === 'handLimit' && frame.side === side);
      const most = isSettingUp(state) ? 0 : isCut ? MOST_CARDS : handLimit(state, side);
      if (state.sides[side].hand.length > most) report(['sides', side, 'hand'], `has more than ${most} cards`);
    }
  }),
);
