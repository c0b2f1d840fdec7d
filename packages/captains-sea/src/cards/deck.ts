import { bridgeCard } from '../pack/look-up.js';
import { playerOf } from '../sides.js';
import { SIDES, type Side } from '../terms.js';
import type { Context, Game } from '../types.js';
import { procedure } from '../types.js';
import { setHand } from './hand.js';
import { playNow } from './play-now.js';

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

/** §1.7.1 Once a Play Now card's event is over, the discards go back into the deck. */
export const reshuffle = procedure('reshuffle', returnDiscards);

/** Draws a card. A Hold card goes to the hand; a Play Now card is left to the caller. */
function draw(game: Game, side: Side, rule: string) {
  const deck = deckOf(game);
  if (deck.length === 0) return null;
  const player = playerOf(game.state, side);
  const card = bridgeCard(game.pack, game.draw({ label: `the ${player} player's bridge card`, rule }, deck));
  if (card.type === 'playNow') return card;
  setHand(game, side, [...game.state.sides[side].hand, card.id]);
  game.tell(
    player,
    { type: 'cardDrawn', rule, player, card: card.id },
    { type: 'cardDrawn', rule, player, card: null },
  );
  return null;
}

/** §2.0 Three cards each. A Play Now card is discarded, with no event and no replacement. */
export function deal(game: Game): void {
  for (const side of SIDES) {
    for (let dealt = 0; dealt < STARTING_CARDS; dealt++) {
      const card = draw(game, side, '2.0');
      if (!card) continue;
      game.edit('discards').push(card.id);
      game.emit({
        type: 'cardDiscarded',
        rule: '2.0',
        player: playerOf(game.state, side),
        card: card.id,
        why: 'setup',
      });
    }
  }
}

/** §17.7 The initiative player draws a card. §1.7.1 A Play Now card happens at once, and the deck is reshuffled. */
export const drawCard = procedure('drawCard', (game) => {
  const { side } = game.state.initiative;
  if (game.state.discards.length > 0 && deckOf(game).length === 0) returnDiscards(game);
  const card = draw(game, side, '17.7');
  if (!card) return game.next({ kind: 'handLimit', side });
  game.emit({ type: 'cardPlayed', rule: '1.7.1', player: playerOf(game.state, side), card: card.id, ship: null });
  playNow(game, side, card);
  game.next({ kind: 'reshuffle' });
});
