import { expect, test } from 'vitest';
import { flag, ship } from '../../testing/battles.js';
import { active, byReason, type Table, table } from '../../testing/shortcuts.js';

const alongside = (more = {}) =>
  active({ red: [ship('a', 0, 0)], blue: [ship('x', 1, -1, 1, more)] }).sail('backSails');

const sloop = (id, q, r, more = {}) => ship(id, q, r, 1, { counter: 'sloop', ...more });

const adrift = (terms, changes = {}) =>
  table(terms)
    .idleUntil('activate')
    .withShip('a', { command: null, ...changes })
    .activate('a', { command: [9] });

const able = { audacity: { danish: 1 }, commanders: [flag('a', 'able')] };
const checked = (t: Table) => byReason(t.saw('checked').roll.modifiers);

test('§3.6.16 a grapple holds on 8 or more and ends her move; a failure lets her sail on, and there is one try', () => {
  const tried = (roll: number) =>
    alongside()
      .do('grapple')
      .do('pass')
      .do('pass')
      .do('pass', {}, { grapple: [roll] });
  expect([tried(8).state.links[0]?.grappled, tried(8).can('ahead')]).toEqual([true, false]);
  expect([tried(7).can('ahead'), tried(7).refusal('grapple', { target: 'x' })]).toEqual([true, 'CANNOT_GRAPPLE']);
});

test('§3.6.16 a ship in irons is as easy to grapple as one adrift', () => {
  const t = active({ red: [ship('a', 0, 0)], blue: [ship('x', 1, 0, 5)] }).sail('backSails', 'grapple');
  expect(t.do('pass').do('pass', {}, { grapple: [6] }).state.links).toHaveLength(1);
});

test('§3.6.16 fire in a grapple is point-blank and simultaneous', () => {
  const t = alongside()
    .withShip('a', { hullHits: 10 })
    .do('grapple')
    .do('fire')
    .do('fire')
    .do('shoot', { aim: 'hull' }, { broadside: [3] });
  expect([t.saw('fired').firepower?.total, t.ship('a').damaged]).toEqual([14, false]);
  t.do('shoot', { aim: 'hull', rake: false }, { broadside: [0] });
  expect([t.saw('fired').firepower?.row, t.ship('a').damaged]).toEqual(['4', true]);
});

test('§3.6.16 §3.7.9 fire in a grapple is a full broadside, though half of the target is outside the arc', () => {
  const offTheBow = () => active({ red: [ship('a', 0, 0)], blue: [ship('x', 1, -2)] }).sail('backSails');
  expect(
    offTheBow()
      .shoot('x', {}, { broadside: [0] })
      .saw('fired').firepower?.row,
  ).toBe('4');
  const t = offTheBow().do('grapple').do('fire').do('fire');
  const row = () => t.do('shoot', { aim: 'hull', rake: false }, { broadside: [0] }).saw('fired').firepower?.row;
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

test('§3.7.11 a struck ship is grappled and taken without a roll', () => {
  expect(alongside({ struck: true }).do('grapple').ship('x')).toMatchObject({ side: 'red', captured: true });
});

test('§3.5.1 §3.7.11 a ship that failed her check may take a struck enemy, unless that leaves her next to another', () => {
  const beside = (...others) =>
    adrift({ red: [ship('a', 0, 0)], blue: [sloop('x', 1, -1, { struck: true }), ...others] }).do('ahead');
  expect(
    beside(sloop('y', 20, 0))
      .do('grapple', { target: 'x' })
      .ship('x').captured,
  ).toBe(true);
  expect(beside(sloop('y', -1, -1)).can('grapple')).toBe(false);
});

test('§3.6.16 they help a grapple, which full sail in either ship hinders', () => {
  const tried = (a: object, x: object) =>
    checked(
      active({ red: [ship('a', 0, 0, 1, a)], blue: [ship('x', 1, 0, 1, x)], redSide: able })
        .sail('backSails', 'grapple', 'pass', 'pass')
        .do('pass', {}, { grapple: [0] }),
    );
  expect(tried({}, {})).toEqual({ audacity: 1, 'command quality': 2 });
  expect([tried({}, { fullSail: true }), tried({ fullSail: true }, {})]).toMatchObject(
    Array(2).fill({ 'full sail': -2 }),
  );
});

test('§3.6.16 she grapples only an adjacent enemy that she has not grappled, never as a prize or from on top of a ship', () => {
  const targets = (t: Table) => t.offers('grapple').map((it) => it.target);
  const crowd = {
    red: [ship('a', 0, 0), ship('b', -1, 0)],
    blue: [ship('x', 1, 0), ship('y', 2, 0), ship('z', 0, 2)],
  };
  expect(targets(active(crowd).sail('backSails'))).toEqual(['x', 'z']);
  expect(targets(active({ ...crowd, links: [{ ships: ['a', 'x'], kind: 'grappled' }] }))).toEqual(['z']);
  expect(targets(active(crowd).withShip('a', { captured: true }).sail('backSails'))).toEqual([]);
  expect(
    targets(active({ red: [ship('a', 0, 0)], blue: [ship('x', 0, -1, 3), ship('y', 1, -1)] }).sail('ahead')),
  ).toEqual([]);
});
