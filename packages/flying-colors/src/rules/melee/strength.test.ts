import { expect, test } from 'vitest';
import { conditionOf } from '../../index.js';
import { flag, ship } from '../../testing/battles.js';
import { active, NEXT_TURN, type Table } from '../../testing/shortcuts.js';
import { meleeDice } from './strength.js';

const link = (a: string, b: string, kind = 'grappled') => ({ ships: [a, b], kind });
const spare = ship('y', 20, 0);

const melee = (a = {}, x = {}, terms = {}) =>
  active({
    red: [ship('a', 0, 0, 1, a)],
    blue: [ship('x', 1, 0, 1, x), spare],
    links: [link('a', 'x')],
    ...terms,
  }).endActivations();

const marines = (t: Table, ...ids: string[]) => ids.map((id) => conditionOf(t.view(), id).marines);

test('§3.8.1 the examples: a 4 may board a 2 but not a 1, which a 2 or a 3 may', () => {
  const mayBoard = (a: string, x: string) => melee({ counter: a }, { counter: x }).can('board', { ship: 'a' });
  expect([mayBoard('british-64', 'british-98'), mayBoard('british-64', 'british-100')]).toEqual([true, false]);
  expect([mayBoard('british-98', 'british-100'), mayBoard('british-74', 'british-100')]).toEqual([true, true]);
});

test('§2.2.1.3 a ship with one marine boards only another with one, unless the scenario says otherwise', () => {
  expect(melee({ marineHits: 3 }).can('board', { ship: 'a' })).toBe(false);
  expect(melee({ marineHits: 3 }, { marineHits: 3 }).can('board', { ship: 'a' })).toBe(true);
  expect(melee({ marineHits: 3 }, {}, { special: { desperateBoarders: true } }).can('board', { ship: 'a' })).toBe(true);
});

test('§3.8.1 the example: 11 against 4 is 2 dice to 1, or 3 with the better rate, and never more than 4', () => {
  expect([meleeDice(11, 4, false), meleeDice(11, 4, true), meleeDice(11, 1, true), meleeDice(2, 5, false)]).toEqual([
    { attack: 2, defence: 1 },
    { attack: 3, defence: 1 },
    { attack: 4, defence: 1 },
    { attack: 1, defence: 3 },
  ]);
});

test('§3.8.1 strength is marines plus every commander, and hull hits count against the rounding', () => {
  const redSide = { commanders: [flag('a', 'able'), flag('a', 'ordinary', 1)] };
  const fought = (hullHits: number, ...boarding: number[]) =>
    melee({}, { hullHits }, { redSide })
      .do('board', {}, { boarding, defending: [9], wound: [0, 0], wind: [5] })
      .saw('boarded');
  expect(fought(0, 0)).toMatchObject({ attackStrength: 7, defenceStrength: 4, attack: { dice: [0] } });
  expect(fought(6, 0, 0).attack.dice).toHaveLength(2);
});

test('§2.2.1.1 a Damaged ship whose back has no rate cannot board', () => {
  const boards = (damaged: boolean) =>
    active({
      red: [ship('a', 0, 0, 1, { counter: 'gunboat', damaged })],
      blue: [ship('x', 1, 0, 1, { counter: 'gunboat' }), spare],
      links: [link('a', 'x')],
    })
      .endActivations()
      .can('board', { ship: 'a' });
  expect([boards(false), boards(true)]).toEqual([true, false]);
});

test('§3.8.1 a brig counts as rate 8 and a gunboat as 9, and a prize or a struck ship never attacks', () => {
  const boards = (a: string, x: string) =>
    melee({ counter: a }, { counter: x, marineHits: 3 }).can('board', { ship: 'a' });
  expect([boards('gun-brig', 'sloop'), boards('gunboat', 'sloop'), boards('gun-brig', 'frigate')]).toEqual([
    true,
    false,
    false,
  ]);
  const idle = (changes: object) =>
    active({
      red: [ship('b', -9, 0), ship('a', 0, 0, 1, changes)],
      blue: [ship('x', 1, 0, 1, { marineHits: 3 })],
      links: [link('a', 'x')],
    }).endActivations().asked.player;
  expect([idle({}), idle({ captured: true }), idle({ struck: true })]).toEqual(['red', 'blue', 'blue']);
});

test("§3.8.1 below 1:1 the defender has the dice, rounded the better rate's way, and the best attacker's rate counts", () => {
  expect([meleeDice(2, 5, true), meleeDice(4, 4, true), meleeDice(1, 9, true)]).toEqual([
    { attack: 1, defence: 2 },
    { attack: 1, defence: 1 },
    { attack: 1, defence: 4 },
  ]);
  const t = active({
    red: [ship('a', 0, 0, 1, { counter: 'british-98' }), ship('b', 2, 0, 1, { counter: 'british-64' })],
    blue: [ship('x', 1, 0, 1, { marineHits: 1 })],
    links: [link('a', 'x'), link('b', 'x')],
  }).endActivations();
  // 8 against 3 is rounded up for the second rate, and a repulse costs each ship a marine.
  t.do('board').do('board', {}, { boarding: [0, 0, 0], defending: [9], ...NEXT_TURN });
  expect(marines(t, 'a', 'b', 'x')).toEqual([4, 2, 3]);
});
