import { expect, test } from 'vitest';
import { flag, ship } from '../../testing/battles.js';
import { active, byReason, type Table } from '../../testing/shortcuts.js';

/** With one point, `a` can only go ahead into `x`. */
const doomed = (terms = {}) =>
  active({ red: [ship('a', 0, 0, 6)], blue: [ship('x', -1, 0, 1)], weather: 'calm', ...terms });

const able = { audacity: { danish: 1 }, commanders: [flag('a', 'able')] };
const checked = (t: Table) => byReason(t.saw('checked').roll.modifiers);

test('§3.6.11 §3.6.15 a ship that cannot end clear is put back, and fouls on 4 or more', () => {
  expect(doomed().do('ahead', {}, { collision: [3] }).state.links).toEqual([]);
  const t = doomed().do('ahead', {}, { collision: [4] });
  expect([t.pose('a'), t.state.links]).toEqual([[0, 0, 6], [{ ships: ['a', 'x'], fouled: true, grappled: false }]]);
  expect(t.can('grapple')).toBe(true);
});

test('§3.6.11 §3.7.11 a ship dismasted while passing through is put back, and rolls for the collision', () => {
  const t = active({ red: [ship('a', 0, 0, 1, { riggingHits: 9 })], blue: [ship('x', 0, -1, 3)], weather: 'breezy' });
  t.do('ahead')
    .do('fire')
    .do('fire')
    .do('shoot', { aim: 'rigging' }, { broadside: [9] })
    .do('holdFire', {}, { collision: [4] });
  expect([t.pose('a'), t.state.links, t.can('ahead')]).toMatchObject([[0, 0, 1], [{ fouled: true }], false]);
});

test('§3.6.15 audacity and quality help to avoid a foul, and full sail in either ship makes one likelier', () => {
  const crash = (a: object, x: object) =>
    checked(
      active({ red: [ship('a', 0, 0, 6, a)], blue: [ship('x', -1, 0, 1, x)], weather: 'calm', redSide: able }).do(
        'ahead',
        {},
        { collision: [0] },
      ),
    );
  expect(crash({}, {})).toEqual({ audacity: -1, 'command quality': -2 });
  expect([crash({}, { fullSail: true }), crash({ fullSail: true, riggingHits: 3 }, {})]).toMatchObject(
    Array(2).fill({ 'full sail': 2 }),
  );
});
