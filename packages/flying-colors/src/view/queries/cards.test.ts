import { expect, test } from 'vitest';
import { cardFace } from '../../index.js';

test('changing what cardFace gave changes no card', () => {
  cardFace(1).effects.arrows.push('port');
  expect(cardFace(1).effects.arrows).toEqual(['ahead']);
});
