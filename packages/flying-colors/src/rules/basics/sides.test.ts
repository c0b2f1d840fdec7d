import { expect, test } from 'vitest';
import { flag, ship } from '../../testing/battles.js';
import { active, byReason } from '../../testing/shortcuts.js';

test('§2.2.2 a wounded commander has the values on his back', () => {
  const t = active({
    red: [ship('a', 0, 0, 5)],
    redSide: { commanders: [{ ...flag('a', 'outstanding'), wounded: true }] },
  });
  expect(byReason(t.do('makeSternway', {}, { sternway: [0] }).saw('checked').roll.modifiers)).toEqual({
    'command quality': -2,
  });
});
