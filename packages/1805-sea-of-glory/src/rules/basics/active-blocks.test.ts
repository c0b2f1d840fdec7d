import { expect, test } from 'vitest';
import { atSea } from '../../model/places.js';
import { table, wind } from '../../testing/shortcuts.js';

const blocks = {
  channel: [atSea('0410'), { ships: 1 }],
  levant: [atSea('2117'), { ships: 1 }],
  african: [atSea('P08'), { ships: 1 }],
} as const;

test.each([
  ['westerlies', 'channel'],
  ['scirocco', 'levant'],
  ['trades-2', 'african'],
])('§6.3 §9.0 the %s chit gives 9 points to the blocks of its area alone', (chit, block) => {
  const at = wind(chit, 'british', { blocks });
  expect(at.offers('activate').map((offer) => offer.block)).toEqual([block]);
  expect(at.move(block).block(block).move?.left).toBe(9);
});

test('§6.4 a bonus chit moves one block, in any area', () => {
  const at = table({ blocks }).roll({ chit: ['british-2'] });
  expect(at.offers('activate')).toHaveLength(3);
  expect(at.move('levant', 'halt').refusal('activate', { block: 'channel' })).toBe('NOT_ACTIVATED');
});
