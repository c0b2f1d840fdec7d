import type { Layout } from 'age-of-sail/flying-colors/testing';
import type { Rarity } from '../../../scripts/site/examples.js';

/** Positions for the reference's examples, which generated ones all but never come to. */
export const rarities: readonly Rarity<Layout>[] = [
  // A commander may leave his Damaged flagship, and two sound ships are as near (3.7.11).
  {
    layout: {
      scenario: 'cape-ortugal',
      at: 'activation',
      ship: 'caesar',
      ships: [
        { id: 'caesar', at: { q: 0, r: 0 }, heading: 1, damaged: true },
        { id: 'hero', at: { q: -4, r: 2 }, heading: 1 },
        { id: 'courageux', at: { q: 4, r: -2 }, heading: 1 },
        { id: 'formidable', at: { q: 0, r: -12 }, heading: 1 },
      ],
    },
  },
];
