import { expect, test } from 'vitest';
import { defaultPack } from '../../pack/index.js';
import { battle, signal } from '../../testing/shortcuts.js';
import { excessOf, readGrid } from './grid.js';

const one = { ships: 1 };

test('§18.2 the grid is read by the column of the firepower and the row of the dice, with a modifier past 100', () => {
  expect([5, 6, 10, 11, 15].map((strength) => readGrid(defaultPack, strength, 6))).toEqual([1, 1, 1, 2, 2]);
  expect([100, 101, 110, 111].map((firepower) => excessOf(defaultPack, firepower).value)).toEqual([0, 1, 1, 2]);
  expect(
    signal(battle({ ships: 26 }, one), 'form-line', 'form-line')
      .roll({ fire: [4, 5, 1, 1] })
      .all('fired')[0],
  ).toMatchObject({ firepower: 104, roll: { total: 10 }, points: 20 });
});
