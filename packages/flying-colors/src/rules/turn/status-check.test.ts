import { expect, test } from 'vitest';
import { ship } from '../../testing/battles.js';
import { NEXT_TURN, table } from '../../testing/shortcuts.js';

test('§3.1 §3.7.11 fires burn before ships strike, so a fire can bring a ship to her strike check in the same turn', () => {
  const blue = [ship('x', 9, 0, 1, { damaged: true, hullHits: 7, onFire: true }), ship('y', 20, 0)];
  const t = table({ red: [ship('a', 0, 0)], blue, at: 'fires', turns: 1 }).settle({
    fire: [5],
    explosion: [0],
    strike: [0],
  });
  expect(t.all('checked').map(({ check }) => check)).toEqual(['explosion', 'strike']);
});

test('§3.1 §3.7.1 the broadside markers come off before the next turn', () => {
  const t = table({ red: [ship('a', 0, 0, 1, { fired: ['port'] })], at: 'fires' }).settle(NEXT_TURN);
  expect([t.ship('a').fired.port, t.ship('a').opened.port]).toEqual([false, true]);
});
