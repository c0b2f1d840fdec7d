import { expect, test } from 'vitest';
import type { Heading } from '../../model/compass.js';
import { flag, ship } from '../../testing/battles.js';
import { active, byReason, NEXT_TURN, type Table } from '../../testing/shortcuts.js';

const linked = (kind: 'fouled' | 'grappled') =>
  active({ red: [ship('a', 0, 0)], blue: [ship('x', 1, 0)], links: [{ ships: ['a', 'x'], kind }] });

const alone = (heading: Heading, more = {}, terms = {}) => active({ red: [ship('a', 0, 0, heading, more)], ...terms });
const fouledWithX = { blue: [ship('x', 1, 0)], links: [{ ships: ['a', 'x'], kind: 'fouled' }] };
const able = { audacity: { danish: 1 }, commanders: [flag('a', 'able')] };
const checked = (t: Table) => byReason(t.saw('checked').roll.modifiers);

test('§3.6.17 linked ships cannot move, and drift together', () => {
  const t = linked('fouled');
  expect(t.refusal('ahead')).toBe('CANNOT_MOVE');
  t.endActivations(NEXT_TURN);
  expect([t.pose('a'), t.pose('x')]).toEqual([
    [1, -1, 1],
    [2, -1, 1],
  ]);
});

test('§3.6.18 one try an activation frees her, on 6 from a foul and 8 from a grapple, and she does not then move', () => {
  const isFree = (kind: 'fouled' | 'grappled', roll: number) =>
    linked(kind).do('disengage', {}, { disengage: [roll] }).state.links.length === 0;
  expect([isFree('fouled', 5), isFree('fouled', 6), isFree('grappled', 7), isFree('grappled', 8)]).toEqual([
    false,
    true,
    false,
    true,
  ]);
  expect(
    linked('fouled')
      .do('disengage', {}, { disengage: [0] })
      .refusal('disengage', { other: 'x' }),
  ).toBe('CANNOT_DISENGAGE');
  const t = linked('fouled').do('disengage', {}, { disengage: [9] });
  expect([t.can('ahead'), t.can('fire')]).toEqual([false, false]);
});

test('§3.6.18 they help her to get clear of both kinds of link at once, but not of one made in this activation', () => {
  const links = ['fouled', 'grappled'].map((kind) => ({ ships: ['a', 'x'], kind }));
  const t = alone(1, {}, { ...fouledWithX, links, redSide: able }).do('disengage', {}, { disengage: [5] });
  expect([checked(t), t.state.links, t.saw('disengaged').other]).toEqual([
    { audacity: 1, 'command quality': 2 },
    [],
    'x',
  ]);
  const crashed = active({ red: [ship('a', 0, 0, 6)], blue: [ship('x', -1, 0)], weather: 'calm' }).do(
    'ahead',
    {},
    { collision: [9] },
  );
  expect(crashed.can('disengage')).toBe(false);
});

test('§3.6.18 letting go her own prize leaves any foul, and spares her one try', () => {
  const t = active({
    red: [ship('a', 0, 0), ship('b', 1, 0)],
    blue: [ship('x', -1, 0)],
    links: [
      { ships: ['a', 'b'], kind: 'grappled' },
      { ships: ['a', 'b'], kind: 'fouled' },
      { ships: ['a', 'x'], kind: 'fouled' },
    ],
  }).do('disengage', { other: 'b' });
  expect(t.state.links).toContainEqual({ ships: ['a', 'b'], fouled: true, grappled: false });
  expect(
    t
      .offers('disengage')
      .map((it) => it.other)
      .sort(),
  ).toEqual(['b', 'x']);
});
