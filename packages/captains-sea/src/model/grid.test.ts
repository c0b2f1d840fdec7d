import { expect, test } from 'vitest';
import { lineTouches, pointsApart, rangeBetween, stepped, turned } from './grid.js';

const origin = { x: 0, y: 0 };
const HEADINGS = [1, 2, 3, 4, 5, 6, 7, 8];

test('§1.3 the eight headings lead to the eight neighbouring squares, clockwise', () => {
  const steps = HEADINGS.map((heading) => Object.values(stepped(origin, heading)).join());
  expect(steps).toEqual(['0,1', '1,1', '1,0', '1,-1', '0,-1', '-1,-1', '-1,0', '-1,1']);
  expect([turned(8, 1), turned(1, -1), pointsApart(1, 8), pointsApart(2, 6), pointsApart(7, 2)]).toEqual([
    1, 8, 1, 4, 3,
  ]);
});

test.each([
  [0, 0, 0],
  [1, 0, 2],
  [1, 1, 3],
  [2, 1, 5],
  [-2, 2, 6],
  [1, -3, 7],
  [8, 8, 24],
])('§11.2 a square at (%i, %i) is %i movement points away', (x, y, range) => {
  expect(rangeBetween(origin, { x, y })).toBe(range);
});

test('§11.4.6 a line touches the squares at whose corners it passes, and none beyond its ends', () => {
  const meets = (x: number, y: number) => lineTouches(origin, { x: 2, y: 2 }, { x, y });
  expect([meets(0, 0), meets(1, 1), meets(2, 2), meets(1, 0), meets(1, 2)]).toEqual(Array(5).fill(true));
  expect([meets(2, 0), meets(3, 3), meets(-1, -1), meets(2, 3), meets(3, 2), meets(-1, 0), meets(0, -1)]).toEqual(
    Array(7).fill(false),
  );
});
