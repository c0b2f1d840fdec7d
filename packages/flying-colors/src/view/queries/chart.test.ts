import { expect, test } from 'vitest';
import { hexesOfShip } from '../../index.js';
import { ship } from '../../testing/battles.js';
import { table } from '../../testing/shortcuts.js';

const FRIGATE = { counter: 'frigate' };

test('§3.6.1 §2.2.1 a large ship fills her bow hex and the one behind, and a small ship one hex', () => {
  const view = table({ red: [ship('a', 0, 0, 3), ship('b', 5, 5, 3, FRIGATE)] }).view();
  expect([hexesOfShip(view, 'a'), hexesOfShip(view, 'b')]).toEqual([
    [
      { q: 0, r: 0 },
      { q: -1, r: 0 },
    ],
    [{ q: 5, r: 5 }],
  ]);
});
