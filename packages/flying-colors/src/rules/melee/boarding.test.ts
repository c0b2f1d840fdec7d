import { expect, test } from 'vitest';
import { ship } from '../../testing/battles.js';
import { active, NEXT_TURN } from '../../testing/shortcuts.js';

const link = (a: string, b: string, kind = 'grappled') => ({ ships: [a, b], kind });
const spare = ship('y', 20, 0);

const melee = (a = {}, x = {}, terms = {}) =>
  active({
    red: [ship('a', 0, 0, 1, a)],
    blue: [ship('x', 1, 0, 1, x), spare],
    links: [link('a', 'x')],
    ...terms,
  }).endActivations();

const between = (a = {}) => ({
  red: [ship('a', 0, 0, 1, a)],
  blue: [ship('x', 1, 0), ship('w', -1, 1), spare],
  links: [link('a', 'x'), link('a', 'w')],
});

test('§3.8.1 the other side may attack if the side with the initiative does not', () => {
  expect(
    melee()
      .do('done')
      .do('board', { ship: 'x' }, { boarding: [6], defending: [5], breakCheck: [9] })
      .ship('a').captured,
  ).toBe(true);
});

test('§3.8.1 the example: strength 5 may be split 3 and 2 between two enemies', () => {
  const t = active(between({ counter: 'british-98' }))
    .endActivations()
    .do('board');
  expect(t.offers('allot').map((it) => it.strength)).toEqual([1, 2, 3, 4]);
  expect(t.refusal('allot', { ...t.offers('allot')[0], strength: 5 })).toBe('BAD_ALLOTMENT');
  expect(
    t
      .do('allot', { strength: 3 })
      .do('chooseMelee', { ship: 'x' }, { boarding: [0, 0], defending: [9, 9, 9], ...NEXT_TURN })
      .all('boarded')
      .map((it) => it.attackStrength),
  ).toEqual([3, 2]);
});

test('§3.8.1 an attacker that cannot put 1 against each enemy is taken', () => {
  expect(
    active({ ...between({ marineHits: 3 }), special: { desperateBoarders: true } })
      .endActivations()
      .do('board', {}, { breakCheck: [9] })
      .ship('a').side,
  ).toBe('blue');
});

test('§3.8.1 with just 1 for each enemy there is nothing to split, and with three the split is asked twice', () => {
  const thin = active(between({ marineHits: 2 }))
    .endActivations()
    .do('board')
    .do('chooseMelee', {}, { boarding: [0, 0], defending: [9, 9, 9, 9, 9, 9, 9, 9], ...NEXT_TURN });
  expect(thin.all('boarded').map((it) => it.attackStrength)).toEqual([1, 1]);
  const { red, blue, links } = between({ counter: 'british-98' });
  const t = active({ red, blue: [...blue, ship('v', 0, 2)], links: [...links, link('a', 'v')] })
    .endActivations()
    .do('board');
  expect(t.offers('allot').map((it) => it.strength)).toEqual([1, 2, 3]);
  expect(t.do('allot', { strength: 2 }).offers('allot')).toMatchObject([
    { target: 'w', strength: 1 },
    { target: 'w', strength: 2 },
  ]);
});

test('§3.8.1 strength that must be set against a ship too lofty to board is wasted', () => {
  const { red, links } = between({ counter: 'british-64' });
  const t = active({
    red,
    blue: [ship('x', 1, 0), ship('w', -1, 1, 1, { counter: 'british-100' })],
    links,
  }).endActivations();
  t.do('board').do('allot', { strength: 2 }, { boarding: [0], defending: [9, 9] });
  expect([t.all('boarded').map((it) => it.target), t.asked.player]).toEqual([['x'], 'blue']);
});
