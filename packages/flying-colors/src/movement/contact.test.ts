import { describe, expect, test } from 'vitest';
import { active, NEXT_TURN, ship, type Table } from '../test-support/table.js';

const FRIGATE = { counter: 'frigate' };
const guns = (t: Table) => t.offers('fire').map((it) => it.guns);

describe('passing through', () => {
  /** `x` lies across the course of `a`, with her bow in (0, -2) and her stern in (-1, -2). */
  const across = (more = {}, terms = {}) =>
    active({ red: [ship('a', 0, 0, 1, more)], blue: [ship('x', 0, -2, 3, more)], ...terms });
  const along = (terms = {}) => active({ red: [ship('a', 0, 0)], blue: [ship('x', 0, -2)], ...terms });

  test('§3.6.11 §2.2 she may pass through a ship, but not take a step after which she could not end clear', () => {
    const t = across().sail('ahead', 'backSails', 'ahead');
    expect([t.refusal('backSails'), t.sail('ahead', 'ahead').can('endActivation')]).toEqual(['WOULD_COLLIDE', true]);
    const last = active({ red: [ship('a', 0, 0, 6)], blue: [ship('x', -2, 0, 1)] }).sail('ahead');
    expect([last.refusal('ahead'), last.can('backSails')]).toEqual(['WOULD_COLLIDE', true]);
  });

  test('§3.6.12 crossing a large ship needs no roll; she fires along the keel and is answered from the side she entered', () => {
    const t = across().sail('ahead', 'ahead');
    expect([t.saw('crossed').end, t.asked.kind, guns(t)]).toEqual(['bow', 'sail', ['port']]);
    expect(guns(t.do('fire'))).toEqual(['starboard']);
  });

  test('§3.6.12 §3.6.14 a turn onto her keel line is a pass-along, and any other turn is free', () => {
    const inside = () => active({ red: [ship('a', 0, 0)], blue: [ship('x', 0, -1, 2)] }).sail('ahead');
    expect(inside().do('wear', { to: 'port' }).asked.kind).toBe('sail');
    expect(inside().do('wear', { to: 'starboard' }).asked.kind).toBe('passAlong');
  });

  test('§3.6.13 the mover names the end of a small ship, unless that ship evades and names it', () => {
    const crossing = () => across(FRIGATE).sail('ahead', 'ahead').do('cross', { end: 'stern' });
    expect(crossing().do('evade', {}, 5).saw('crossed').end).toBe('stern');
    expect(crossing().refusal('evade', { ship: 'a' })).toBe('CANNOT_EVADE');
    const t = crossing().do('evade', {}, 6);
    expect(t.refusal('passAlong', { ship: 'a', other: 'x', broadside: 'port' })).toBe('NOT_PASSING');
    expect(t.asked).toMatchObject({ player: 'blue', kind: 'cross' });
    expect(t.do('cross', { end: 'bow' }).saw('crossed').end).toBe('bow');
  });

  test('§3.6.14 entering by the stern, she names a side; only the facing broadsides bear, and neither rakes', () => {
    const t = along().do('ahead').do('passAlong', { broadside: 'port' }).do('pass');
    expect(guns(t)).toEqual(['starboard']);
    expect(guns(t.do('fire'))).toEqual(['port']);
    expect(t.do('pass').can('shoot', { rake: true })).toBe(false);
  });

  test('§3.6.14 a successful evasion lets the enemy name the side; a ship at anchor may try too', () => {
    const t = along({ blueSide: { audacity: { swedish: 2 } } })
      .do('ahead')
      .do('passAlong', { broadside: 'port' })
      .do('evade', {}, 4);
    expect(guns(t.do('passAlong', { player: 'blue', broadside: 'starboard' }))).toEqual(['port']);
    expect(
      along({ blue: [ship('x', 0, -2, 1, { anchored: 'bow' })] })
        .do('ahead')
        .do('passAlong').asked.kind,
    ).toBe('evade');
  });

  test('§3.7.1 passing through a friend masks the facing broadside of each', () => {
    const t = active({ red: [ship('a', 0, 0), ship('b', 0, -2)] })
      .do('ahead')
      .do('passAlong', { broadside: 'port' });
    expect([t.ship('a').fired, t.ship('b').fired]).toEqual([
      { port: false, starboard: true },
      { port: true, starboard: false },
    ]);
    const crossed = active({ red: [ship('a', 0, 0), ship('b', 0, -1, 3)] }).do('ahead');
    expect(crossed.all('masked').map((it) => it.broadside)).toEqual(['port', 'starboard']);
  });
});

describe('collisions, grapples and getting clear', () => {
  /** With one point, `a` can only go ahead into `x`. */
  const doomed = (terms = {}) =>
    active({ red: [ship('a', 0, 0, 6)], blue: [ship('x', -1, 0, 1)], weather: 'calm', ...terms });
  const alongside = (more = {}) =>
    active({ red: [ship('a', 0, 0)], blue: [ship('x', 1, -1, 1, more)] }).sail('backSails');
  const linked = (kind: 'fouled' | 'grappled') =>
    active({ red: [ship('a', 0, 0)], blue: [ship('x', 1, 0)], links: [{ ships: ['a', 'x'], kind }] });

  test('§3.6.11 §3.6.15 a ship that cannot end clear is put back, and fouls on 4 or more', () => {
    expect(doomed().do('ahead', {}, 3).state.links).toEqual([]);
    const t = doomed().do('ahead', {}, 4);
    expect([t.pose('a'), t.state.links]).toEqual([[0, 0, 6], [{ ships: ['a', 'x'], fouled: true, grappled: false }]]);
    expect(t.can('grapple')).toBe(true);
  });

  test('§3.6.16 a grapple holds on 8 or more and ends her move; a failure lets her sail on, and there is one try', () => {
    const tried = (roll: number) => alongside().do('grapple').do('pass').do('pass').do('pass', {}, roll);
    expect([tried(8).state.links[0]?.grappled, tried(8).can('ahead')]).toEqual([true, false]);
    expect([tried(7).can('ahead'), tried(7).refusal('grapple', { target: 'x' })]).toEqual([true, 'CANNOT_GRAPPLE']);
  });

  test('§3.6.16 the target may evade, unless she is adrift or in irons', () => {
    expect(alongside().do('grapple').do('pass').do('pass').do('evade', {}, 6).state.links).toEqual([]);
    expect(alongside({ riggingHits: 15 }).do('grapple').do('pass').do('pass', {}, 6).state.links).toHaveLength(1);
  });

  test('§3.6.16 a ship in irons is as easy to grapple as one adrift', () => {
    const t = active({ red: [ship('a', 0, 0)], blue: [ship('x', 1, 0, 5)] }).sail('backSails', 'grapple');
    expect(t.do('pass').do('pass', {}, 6).state.links).toHaveLength(1);
  });

  test('§3.6.16 fire in a grapple is point-blank and simultaneous', () => {
    const t = alongside()
      .patchShip('a', { hullHits: 10 })
      .do('grapple')
      .do('fire')
      .do('fire')
      .do('shoot', { aim: 'hull' }, 3);
    expect([t.saw('fired').firepower?.total, t.ship('a').damaged]).toEqual([14, false]);
    t.do('shoot', { aim: 'hull', rake: false }, 0);
    expect([t.saw('fired').firepower?.row, t.ship('a').damaged]).toEqual(['4', true]);
  });

  test('§3.6.16 §3.7.9 fire in a grapple is a full broadside, though half of the target is outside the arc', () => {
    const offTheBow = () => active({ red: [ship('a', 0, 0)], blue: [ship('x', 1, -2)] }).sail('backSails');
    expect(offTheBow().shoot('x', {}, 0).saw('fired').firepower?.row).toBe('4');
    const t = offTheBow().do('grapple').do('fire').do('fire');
    const row = () => t.do('shoot', { aim: 'hull', rake: false }, 0).saw('fired').firepower?.row;
    expect([row(), row()]).toEqual(['3', '3']);
  });

  test('§3.6.16 §3.7.9 any ship may answer a grapple, but between fouled ships only the partner', () => {
    const answering = (links: object[]) =>
      active({ red: [ship('a', 0, 0, 1, { anchored: 'bow' })], blue: [ship('x', 1, 0), ship('y', -3, 2)], links })
        .do('grapple')
        .do('pass')
        .offers('fire')
        .map((it) => it.ship);
    expect([answering([]), answering([{ ships: ['a', 'x'], kind: 'fouled' }])]).toEqual([['x', 'y'], ['x']]);
  });

  test('§3.6.16 an evasion cites the rule of what is evaded', () => {
    expect(alongside().do('grapple').do('pass').do('pass').do('evade', {}, 6).saw('checked').rule).toBe('3.6.16');
  });

  test('§3.7.11 a struck ship is grappled and taken without a roll', () => {
    expect(alongside({ struck: true }).do('grapple').ship('x')).toMatchObject({ side: 'red', captured: true });
  });

  test('§3.6.17 linked ships cannot move, and drift together', () => {
    const t = linked('fouled');
    expect(t.refusal('ahead')).toBe('CANNOT_MOVE');
    t.endActivations(...NEXT_TURN);
    expect([t.pose('a'), t.pose('x')]).toEqual([
      [1, -1, 1],
      [2, -1, 1],
    ]);
  });

  test('§3.6.18 one try an activation frees her, on 6 from a foul and 8 from a grapple, and she does not then move', () => {
    const isFree = (kind: 'fouled' | 'grappled', roll: number) =>
      linked(kind).do('disengage', {}, roll).state.links.length === 0;
    expect([isFree('fouled', 5), isFree('fouled', 6), isFree('grappled', 7), isFree('grappled', 8)]).toEqual([
      false,
      true,
      false,
      true,
    ]);
    expect(linked('fouled').do('disengage', {}, 0).refusal('disengage', { other: 'x' })).toBe('CANNOT_DISENGAGE');
    const t = linked('fouled').do('disengage', {}, 9);
    expect([t.can('ahead'), t.can('fire')]).toEqual([false, false]);
  });

  test('§3.6.11 §3.7.11 a ship dismasted while passing through is put back, and rolls for the collision', () => {
    const t = active({ red: [ship('a', 0, 0, 1, { riggingHits: 9 })], blue: [ship('x', 0, -1, 3)], weather: 'breezy' });
    t.do('ahead').do('fire').do('fire').do('shoot', { aim: 'rigging' }, 9).do('holdFire', {}, 4);
    expect([t.pose('a'), t.state.links, t.can('ahead')]).toMatchObject([[0, 0, 1], [{ fouled: true }], false]);
  });
});
