import { expect, test } from 'vitest';
import { stepFrom } from './compass.js';

test('§2.1.1 direction 1 points up the map, and the numbers go clockwise', () => {
  const around = ([1, 2, 3, 4, 5, 6] as const).map((heading) => Object.values(stepFrom({ q: 0, r: 0 }, heading)));
  expect(around).toEqual([
    [0, -1],
    [1, -1],
    [1, 0],
    [0, 1],
    [-1, 1],
    [-1, 0],
  ]);
});
