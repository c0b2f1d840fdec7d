import { expect, test } from 'vitest';
import { conditionOf } from '../../index.js';
import { flag, ship } from '../../testing/battles.js';
import { active, NEXT_TURN, type Table } from '../../testing/shortcuts.js';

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

const between = (a = {}) => ({
  red: [ship('a', 0, 0, 1, a)],
  blue: [ship('x', 1, 0), ship('w', -1, 1), spare],
  links: [link('a', 'x'), link('a', 'w')],
});

test('§3.8.1 a repulse costs the attacker a marine, and a tie costs both one', () => {
  expect(marines(melee().do('board', {}, { boarding: [4], defending: [5], ...NEXT_TURN }), 'a', 'x')).toEqual([3, 4]);
  expect(marines(melee().do('board', {}, { boarding: [5], defending: [5], ...NEXT_TURN }), 'a', 'x')).toEqual([3, 3]);
});

test('§3.8.1 §3.7.11 a win takes the ship and her commander, for one marine', () => {
  const t = melee(
    {},
    {},
    { blueSide: { commanders: [flag('x', 'poor'), flag('y', 'poor')] }, special: { alwaysInCommand: true } },
  ).do('board', {}, { boarding: [6], defending: [5], breakCheck: [9], ...NEXT_TURN });
  expect([t.ship('x').side, t.saw('commanderLost').fate, ...marines(t, 'a', 'x')]).toEqual(['red', 'captured', 3, 1]);
});

test('§3.8.1 several attackers add their strength, and choose which loses the marine', () => {
  const t = active(between())
    .endActivations()
    .do('done')
    .do('board', { ship: 'x' })
    .do('board', { ship: 'w' }, { boarding: [5, 5], defending: [9] });
  expect(t.saw('boarded').attackStrength).toBe(8);
  expect(t.refusal('takeLoss', { ship: 'a' })).toBe('NOT_AN_ATTACKER');
  expect(marines(t.do('takeLoss', { ship: 'w' }, { breakCheck: [9] }), 'x', 'w')).toEqual([4, 3]);
});

test('§3.7.11 §3.8.1 a ship that strikes while grappled is boarded without dice or loss, even by a lesser ship', () => {
  const t = melee({ counter: 'sloop', marineHits: 1 }, { struck: true }).do(
    'board',
    {},
    { breakCheck: [9], ...NEXT_TURN },
  );
  expect([t.saw('captured'), t.all('boarded'), t.all('hit')]).toMatchObject([
    { ship: 'x', side: 'red', retaken: false },
    [],
    [],
  ]);
});
