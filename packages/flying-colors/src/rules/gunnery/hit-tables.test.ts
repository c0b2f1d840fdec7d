import { expect, test } from 'vitest';
import { defaultPack } from '../../pack/index.js';
import { ship } from '../../testing/battles.js';
import { active, table } from '../../testing/shortcuts.js';
import { readCell } from './hit-tables.js';

const small = (id: string, q: number, r: number, more = {}) => ship(id, q, r, 1, { counter: 'frigate', ...more });
const of = (nation: string, terms = {}) => ({ redSide: { audacity: { [nation]: 0 } }, ...terms });

test('§3.7.7 the example: 2HRM is 2 hull, 1 rigging and 1 marine hit', () => {
  expect(readCell('2HRM')).toEqual({ hits: { hull: 2, rigging: 1, marines: 1 }, mayIgnite: false, printed: 4 });
  expect(readCell('3R2H*')).toEqual({ hits: { hull: 2, rigging: 3, marines: 0 }, mayIgnite: true, printed: 5 });
  expect(readCell('-').printed).toBe(0);
});

test('§3.7.7 a small target is read on the table for small ships', () => {
  const grid = defaultPack.hitsOnSmallShips.hull.map((row) => row.map(() => '2M'));
  const pack = { ...defaultPack, id: 'own', hitsOnSmallShips: { ...defaultPack.hitsOnSmallShips, hull: grid } };
  const marines = (x: ReturnType<typeof ship>) =>
    active({ red: [small('a', 0, 0)], blue: [x], windTowards: 1 }, pack)
      .sail('backSails')
      .shoot('x', {}, { broadside: [6] })
      .ship('x').marineHits;
  expect([marines(small('x', 2, -1)), marines(ship('x', 2, -1))]).toEqual([2, 0]);
});

test('§3.7.8 as printed, what a rigging roll has over 12 falls on the hull, and 12 itself has none', () => {
  const hull = (roll: number) =>
    active({
      red: [ship('a', 0, 0, 1, { anchored: 'bow' })],
      blue: [ship('x', 9, -4, 1, { fullSail: true })],
      windTowards: 6,
      options: { excessAsSecondRoll: false },
    })
      .shoot('x', { aim: 'rigging' }, { broadside: [roll] })
      .saw('fired').hits.hull;
  expect([hull(8) - hull(7), hull(9) - hull(7)]).toEqual([1, 2]);
});

test('§3.7.8 the example, as printed: a hull roll of 14 gives the result for 12, and 2 rigging hits', () => {
  const t = table({
    red: [ship('a', 0, 0, 1, { anchored: 'bow' })],
    blue: [ship('x', 2, -1)],
    ...of('british'),
    options: { initiativeCards: true, excessAsSecondRoll: false },
  });
  expect(
    t
      .deal([], [], 'red', 20)
      .activate('a')
      .shoot('x', {}, { broadside: [9] })
      .saw('fired'),
  ).toMatchObject({
    roll: { total: 14 },
    hits: { hull: 4, rigging: 2, marines: 0 },
  });
});

test('§3.7.8 by default the excess is a roll on the other table: firepower 16 and 13 give 7 hull and 3 rigging', () => {
  const t = active({
    red: [ship('a', 0, 0, 1, { anchored: 'bow' })],
    blue: [ship('x', 1, 0)],
    redSide: { audacity: { british: 4 } },
  });
  expect(t.shoot('x', {}, { broadside: [9], ignition: [9] }).saw('fired')).toMatchObject({
    firepower: { total: 16 },
    roll: { total: 13 },
    hits: { hull: 7, rigging: 3, marines: 0 },
  });
});
