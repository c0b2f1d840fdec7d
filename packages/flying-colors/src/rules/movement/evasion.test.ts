import { expect, test } from 'vitest';
import { flag, ship } from '../../testing/battles.js';
import { active, byReason, type Table, table } from '../../testing/shortcuts.js';

const FRIGATE = { counter: 'frigate' };

/** `x` lies across the course of `a`, with her bow in (0, -2) and her stern in (-1, -2). */
const across = (more = {}, terms = {}) =>
  active({ red: [ship('a', 0, 0, 1, more)], blue: [ship('x', 0, -2, 3, more)], ...terms });

const guns = (t: Table) => t.offers('fire').map((it) => it.guns);
const along = (terms = {}) => active({ red: [ship('a', 0, 0)], blue: [ship('x', 0, -2)], ...terms });

const alongside = (more = {}) =>
  active({ red: [ship('a', 0, 0)], blue: [ship('x', 1, -1, 1, more)] }).sail('backSails');

const sloop = (id, q, r, more = {}) => ship(id, q, r, 1, { counter: 'sloop', ...more });
const checked = (t: Table) => byReason(t.saw('checked').roll.modifiers);

test('§3.6.13 the mover names the end of a small ship, unless that ship evades and names it', () => {
  const crossing = () => across(FRIGATE).sail('ahead', 'ahead').do('cross', { end: 'stern' });
  expect(
    crossing()
      .do('evade', {}, { evasion: [5] })
      .saw('crossed').end,
  ).toBe('stern');
  expect(crossing().refusal('evade', { ship: 'a' })).toBe('CANNOT_EVADE');
  const t = crossing().do('evade', {}, { evasion: [6] });
  expect(t.refusal('passAlong', { ship: 'a', other: 'x', broadside: 'port' })).toBe('NOT_PASSING');
  expect(t.asked).toMatchObject({ player: 'blue', kind: 'cross' });
  expect(t.do('cross', { end: 'bow' }).saw('crossed').end).toBe('bow');
});

test('§3.6.14 a successful evasion lets the enemy name the side; a ship at anchor may try too', () => {
  const t = along({ blueSide: { audacity: { swedish: 2 } } })
    .do('ahead')
    .do('passAlong', { broadside: 'port' })
    .do('evade', {}, { evasion: [4] });
  expect(guns(t.do('passAlong', { player: 'blue', broadside: 'starboard' }))).toEqual(['port']);
  expect(
    along({ blue: [ship('x', 0, -2, 1, { anchored: 'bow' })] })
      .do('ahead')
      .do('passAlong').asked.kind,
  ).toBe('evade');
});

test('§3.6.16 the target may evade, unless she is adrift or in irons', () => {
  expect(
    alongside()
      .do('grapple')
      .do('pass')
      .do('pass')
      .do('evade', {}, { evasion: [6] }).state.links,
  ).toEqual([]);
  expect(
    alongside({ riggingHits: 15 })
      .do('grapple')
      .do('pass')
      .do('pass', {}, { grapple: [6] }).state.links,
  ).toHaveLength(1);
});

test('§3.6.16 an evasion cites the rule of what is evaded', () => {
  expect(
    alongside()
      .do('grapple')
      .do('pass')
      .do('pass')
      .do('evade', {}, { evasion: [6] })
      .saw('checked').rule,
  ).toBe('3.6.16');
});

test('§3.6.16 §3.6.3 a ship that has rowed is not helpless for facing the wind', () => {
  const t = table({ red: [sloop('a', 0, 0)], blue: [ship('x', 1, 0, 5, { counter: 'gunboat' })] })
    .activate('a')
    .withShip('x', { rowed: true, fired: ['port', 'starboard'] })
    .do('backSails')
    .do('grapple')
    .idleUntil('evade');
  expect(byReason(t.do('pass', {}, { grapple: [0] }).saw('checked').roll.modifiers)).toEqual({});
});

test("§3.6.14 an evasion adds her audacity and quality, less the mover's audacity and her torn rigging", () => {
  const t = active({
    red: [ship('a', 0, 0)],
    blue: [ship('x', 0, -2, 1, { riggingHits: 7 })],
    redSide: { audacity: { danish: 3 } },
    blueSide: { audacity: { swedish: 1 }, commanders: [flag('x', 'able')] },
    special: { alwaysInCommand: true },
  });
  t.sail('ahead', 'passAlong').do('evade', {}, { evasion: [0] });
  expect([checked(t), t.saw('checked').rule]).toEqual([
    { audacity: 1, 'command quality': 2, "mover's audacity": -3, 'rigging damage': -2 },
    '3.6.14',
  ]);
});
