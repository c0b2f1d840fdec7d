import { defineRule } from '@age-of-sail/core/authoring';
import { playerOf } from '../../model/look-ups.js';
import { cardId, playerSchema, SIDES, type Side, sideSchema } from '../../model/terms.js';
import type { PlayNowCard } from '../../pack/card-schema.js';
import { bridgeCard } from '../../pack/look-ups.js';
import { type Context, type Game, procedure } from '../builders.js';
import { inPhase } from '../places.js';
import { setHand } from './hand.js';
import { playNow } from './play-now.js';

const parts = defineRule({
  sections: ['17.7', '1.7', '2.0'],
  frames: { drawCard: {}, reshuffle: {}, drawOne: { side: sideSchema } },
  events: {
    /** A player drew a Hold card. */
    cardDrawn: {
      player: playerSchema,
      /** Which; `null` to all but him. */
      card: cardId.nullable(),
    },
    /** The discards went back into the deck. */
    reshuffled: { rule: '1.7.1' },
  },
  messages: {
    /** A card that manual dice draw. */
    card: { card: cardId },
  },
  rolls: {
    /** The draw of a bridge card. */
    bridgeCard: { player: playerSchema },
  },
});

const STARTING_CARDS = 3;

/** The cards that are in no hand and not discarded, in the pack's order. */
function deckOf({ state, pack }: Context): string[] {
  const out = [...state.sides[0].hand, ...state.sides[1].hand, ...state.discards];
  const deck: string[] = [];
  for (const { id, copies } of pack.bridgeDeck.cards) {
    let left = copies;
    for (const card of out) if (card === id) left--;
    for (; left > 0; left--) deck.push(id);
  }
  return deck;
}

function returnDiscards(game: Game): void {
  game.edit().discards = [];
  game.emit({ type: 'reshuffled', rule: '1.7.1' });
}

/** Draws a card. A Hold card goes to the hand; a Play Now card is left to the caller. */
function draw(game: Game, side: Side, rule: string): PlayNowCard | null {
  const deck = deckOf(game);
  if (deck.length === 0) return null;
  const player = playerOf(game.state, side);
  const card = bridgeCard(game.pack, game.draw({ id: 'bridgeCard', params: { player }, rule }, deck));
  if (card.type === 'playNow') return card;
  setHand(game, side, [...game.state.sides[side].hand, card.id]);
  game.tell(
    player,
    { type: 'cardDrawn', rule, player, card: card.id },
    { type: 'cardDrawn', rule, player, card: null },
  );
  return null;
}

/** Draws a card for the hand. A Play Now card is discarded, with no event and no replacement. */
function drawToHold(game: Game, side: Side, why: 'setup' | 'effect'): void {
  const rule = why === 'setup' ? '2.0' : '1.7.5';
  const card = draw(game, side, rule);
  if (!card) return;
  game.edit('discards').push(card.id);
  game.emit({ type: 'cardDiscarded', rule, player: playerOf(game.state, side), card: card.id, why });
}

/** Three cards each (2.0). */
export function deal(game: Game): void {
  for (const side of SIDES) for (let dealt = 0; dealt < STARTING_CARDS; dealt++) drawToHold(game, side, 'setup');
}

/** The bridge deck: the deal, and each turn's draw. */
export const deck = parts.with(
  // The initiative player draws a card (17.7). A Play Now card happens at once, and the deck is reshuffled (1.7.1).
  procedure('drawCard', {
    place: inPhase('housekeeping', 'phase'),
    run(game) {
      const { side } = game.state.initiative;
      if (game.state.discards.length > 0 && deckOf(game).length === 0) returnDiscards(game);
      const card = draw(game, side, '17.7');
      if (!card) return game.next({ kind: 'handLimit', side });
      game.emit({ type: 'cardPlayed', rule: '1.7.1', player: playerOf(game.state, side), card: card.id, ship: null });
      playNow(game, side, card);
      game.next({ kind: 'reshuffle' });
    },
  }),
  // Once a Play Now card's event is over, the discards go back into the deck (1.7.1).
  procedure('reshuffle', { place: inPhase('housekeeping', 'phase'), run: returnDiscards }),
  // An effect's draw never reshuffles, so cards that draw cards come to an end.
  procedure('drawOne', {
    run(game, { side }) {
      drawToHold(game, side, 'effect');
      game.next({ kind: 'handLimit', side });
    },
  }),
);
