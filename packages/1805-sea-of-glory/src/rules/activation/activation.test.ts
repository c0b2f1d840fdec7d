import { expect, test } from 'vitest';
import { atSea } from '../../model/places.js';
import { table } from '../../testing/shortcuts.js';

const blocks = {
  channel: [atSea('0410'), { ships: 1 }],
  levant: [atSea('2117'), { ships: 1 }],
  african: [atSea('P08'), { ships: 1 }],
} as const;

test.each([
  ['british-2', 'british', 2],
  ['british-3', 'british', 3],
  ['allied-3', 'allied', 3],
  ['allied-4', 'allied', 4],
])('§6.4 the %s chit is for that side alone', (chit, side, allowance) => {
  const at = table({ blocks }).roll({ chit: [chit] });
  expect(at.view(null).activation).toMatchObject({ side, allowance });
  expect(at.act('done').asked).toBe('chance');
});
