import { expect, test } from 'vitest';
import { divided } from './terms.js';

test('§1.9 fractions round up', () => {
  expect([divided(5, 2), divided(4, 2), divided(1, 4), divided(0, 2)]).toEqual([3, 2, 1, 0]);
});
