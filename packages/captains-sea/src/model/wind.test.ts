import { expect, test } from 'vitest';
import { POINT_OF_SAIL } from '../index.js';
import { turned } from './grid.js';
import { hasWeatherGauge, leeSide, windPosition } from './wind.js';

const origin = { x: 0, y: 0 };
const HEADINGS = [1, 2, 3, 4, 5, 6, 7, 8];

test('§1.2 wind from stern to bow is C, running; either side of it is broad reaching; head to wind is H', () => {
  for (const wind of HEADINGS) {
    expect(HEADINGS.map((points) => windPosition(turned(wind, points - 1), wind)).join('')).toBe('CADFHGEB');
  }
  expect([POINT_OF_SAIL.C, POINT_OF_SAIL.A, POINT_OF_SAIL.B]).toEqual(['running', 'broad reaching', 'broad reaching']);
});

test('§11.4.8 every position but C and H has a lee side', () => {
  const sides = HEADINGS.map((heading) => leeSide(heading, 1));
  expect(sides).toEqual([null, 'port', 'port', 'port', null, 'starboard', 'starboard', 'starboard']);
});

test('§20.1 the ship that the wind reaches first has the weather gauge', () => {
  expect([1, 3, 5].map((wind) => hasWeatherGauge(origin, { x: 0, y: 3 }, wind))).toEqual([true, false, false]);
});
