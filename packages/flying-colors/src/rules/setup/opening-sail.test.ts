import { expect, test } from 'vitest';
import { ship } from '../../testing/battles.js';
import { table } from '../../testing/shortcuts.js';

test('§3.6.3 each side in turn picks the sound ships that start under full sail', () => {
  const red = [ship('a', 0, 0), ship('b', 5, 0), ship('c', 9, 0, 1, { damaged: true })];
  const t = table({ red, at: 'openingSail' });
  expect(t.offers('setFullSail').map((it) => it.ship)).toEqual(['a', 'b']);
  expect(t.refusal('setFullSail', { ship: 'c' })).toBe('CANNOT_CHANGE_SAIL');
  t.do('setFullSail', { ship: 'b' }).do('done');
  expect([t.ship('a').fullSail, t.ship('b').fullSail, t.asked.player]).toEqual([false, true, 'blue']);
});
