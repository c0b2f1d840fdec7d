import { expect, test } from 'vitest';
import { ship } from '../../testing/battles.js';
import { table } from '../../testing/shortcuts.js';

test('§2.5 the die reads 0 to 9', () => {
  expect(table({ red: [ship('a', 0, 0)] }).offers('rollDie')).toEqual([]);
  const t = table({ red: [ship('a', 0, 0)], at: 'initiative' });
  expect(t.offers('rollDie').map((it) => it.value)).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
});
