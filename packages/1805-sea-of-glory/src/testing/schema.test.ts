import { expect, test } from 'vitest';
import { faultIn } from './faults.js';
import { layoutSchema } from './schema.js';
import { MOMENTS } from './timings.js';

test('the moments are listed in the order of play', () => {
  expect(layoutSchema.shape.at.unwrap().options).toEqual(Object.keys(MOMENTS));
});

test.each([
  [{ ships: [{ id: 'gb-mars', damage: 3 }] }, 'layout.ships[0].damage'],
  [{ agenda: [] }, 'agenda'],
  [{ at: 'teatime' }, 'layout.at'],
  [{ game: 'flying-colors' }, 'layout.game'],
])('%j is refused: %s', (layout, fault) => {
  expect(faultIn(layout)).toContain(fault);
});
