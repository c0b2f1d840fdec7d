import { expect, test } from 'vitest';
import { createRandom } from '../dice/random.js';
import { diceByLabel } from './luck.js';

test('rolls of one kind do not change those of another, and every face comes up', () => {
  const winds = (shots) => {
    const dice = diceByLabel(createRandom('sample'));
    return Array.from({ length: 60 }, () => {
      for (let shot = 0; shot < shots; shot++) dice({ label: { id: 'shot' }, die: 'd6' });
      return dice({ label: { id: 'wind' }, die: 'd6' });
    });
  };
  expect(winds(3)).toEqual(winds(0));
  expect([...new Set(winds(0))].sort()).toEqual([0, 1, 2, 3, 4, 5]);
});
