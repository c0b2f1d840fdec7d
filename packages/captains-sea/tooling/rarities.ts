import type { Layout } from 'age-of-sail/captains-sea/testing';
import type { Rarity } from '../../../scripts/site/examples.js';

const card = { id: 'falling-spar', title: 'Falling Spar', text: 'A spar falls.', copies: 1, type: 'hold' };

/** Positions for the reference's examples, which generated ones never come to. */
export const rarities: readonly Rarity<Layout>[] = [
  // The default deck has no card with only text (1.7.5).
  { changes: { id: 'my-copy', bridgeDeck: { cards: [card] } }, layout: { at: 'crew', hands: { american: [card.id] } } },
];
