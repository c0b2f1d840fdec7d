import { expect, test } from 'vitest';
import { nearestWord } from './nearest.js';

test.each([
  ['victroy', 'victory'],
  ['VICTOR', 'victory'],
  ['vicktory', 'victory'],
  ['marz', 'mars'],
  ['ajax', undefined],
  ['', undefined],
])('%s is nearest to %s', (typed, meant) => {
  expect(nearestWord(typed, ['victorious', 'victory', 'mars'])).toBe(meant);
});
