import type { Names, Scene } from '@age-of-sail/core/authoring';
import type { BridgeCard } from '../pack/card-schema.js';
import type { Pack } from '../pack/schema.js';
import { message } from '../rules/builders.js';

const cardIn = ({ pack }: Scene<object, Pack>, id: string): BridgeCard | undefined =>
  pack.bridgeDeck.cards.find((card) => card.id === id);

/** The printed name of each kind of piece. */
export const names: Names<object, Pack> = {
  ship: ({ pack }, id) => pack.ships.find((card) => card.id === id)?.name, // The compass points have no names but the catalogue's.
  heading: () => undefined,
  card: (scene, id) => cardIn(scene, id)?.title,
  cardText: (scene, id) => cardIn(scene, id)?.text,
  // What manual dice draw is always a bridge card.
  piece: (scene, id) => (cardIn(scene, id) ? message('card', { card: id }) : undefined),
};
