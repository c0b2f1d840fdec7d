import { expect, test } from 'vitest';
import { ship } from '../../testing/battles.js';
import { active, byReason, Table } from '../../testing/shortcuts.js';

const a = ship('a', 0, 0);

/** `a` runs before the wind, so that it gives no modifier, with `x` at a range on her starboard beam. */
const duel = (range: number, more = {}, terms = {}, other = {}) =>
  active({
    red: [ship('a', 0, 0, 1, more)],
    blue: [ship('x', range, 0 - (range >> 1), 1, other)],
    windTowards: 1,
    ...terms,
  }).sail('backSails');

test('§3.7.9 a linked ship may turn her free broadside on another, at the hull, and is answered as usual', () => {
  const t = active({
    red: [a],
    blue: [ship('x', 1, 0), ship('z', -3, 2)],
    links: [{ ships: ['a', 'x'], kind: 'grappled' }],
  });
  t.do('fire', { target: 'z' })
    .do('fire', { ship: 'z' })
    .do('shoot', { aim: 'hull' }, { broadside: [0] });
  expect([t.offers('shoot').map((it) => it.aim), t.can('holdFire')]).toEqual([['hull'], true]);
  expect(byReason(t.do('shoot', {}, { broadside: [0] }).saw('fired').firepower?.modifiers)).toEqual({});
});

test('§3.7.7 an unanswered shot may be called off, and tried again; only to repeat that without moving is barred', () => {
  const t = duel(3).do('fire').do('pass').do('holdFire');
  expect(t.ship('a').fired.starboard).toBe(false);
  expect(new Table(t.state).do('fire').do('pass').refusal('holdFire', { ship: 'a' })).toBe('COMMITTED');
  expect(t.do('ahead').do('fire').do('pass').can('holdFire')).toBe(true);
});
