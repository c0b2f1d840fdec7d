import { expect, test } from 'vitest';
import { active, NEXT_TURN, ship, table } from '../test-support/table.js';
import { stepFrom } from './compass.js';

const secondTurn = (terms: object, ...rolls: number[]) =>
  active({ red: [ship('a', 0, 0)], ...terms }).endActivations(...rolls, 9, 0);

test('§2.1.1 direction 1 points up the map, and the numbers go clockwise', () => {
  const around = ([1, 2, 3, 4, 5, 6] as const).map((heading) => Object.values(stepFrom({ q: 0, r: 0 }, heading)));
  expect(around).toEqual([
    [0, -1],
    [1, -1],
    [1, 0],
    [0, 1],
    [-1, 1],
    [-1, 0],
  ]);
});

test('§2.5 the die reads 0 to 9', () => {
  expect(table({ red: [ship('a', 0, 0)] }).offers('rollDie')).toEqual([]);
  const t = table({ red: [ship('a', 0, 0)] }).do('done');
  expect(() => t.do('done')).toThrow(/A roll for/);
  expect(t.offers('rollDie').map((it) => it.value)).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
});

test('§3.2 the wind is not rolled on turn 1, and later holds unless the first roll is 0', () => {
  expect(
    table({ red: [ship('a', 0, 0)] })
      .do('done')
      .do('done', {}, 9, 0)
      .all('windChecked'),
  ).toEqual([]);
  expect(secondTurn({}, 1).state.windTowards).toBe(2);
});

test.each([
  [5, 2],
  [6, 3],
  [7, 3],
  [8, 4],
  [9, 1],
])('§3.2 after a 0, a %i leaves it blowing towards %i', (roll, towards) => {
  expect(secondTurn({}, 0, roll).state.windTowards).toBe(towards);
});

test('§3.2 shifts are mirrored in the south', () => {
  expect(secondTurn({ hemisphere: 'south' }, 0, 8).state.windTowards).toBe(6);
});

test('§3.6.3 a breeze adds 1 to the wind change roll, and a calm takes 1', () => {
  expect(secondTurn({ weather: 'breezy' }, 0, 5).state.windTowards).toBe(3);
  expect(secondTurn({ weather: 'calm' }, 0, 6).state.windTowards).toBe(2);
});

test('§3.1 a turn runs wind, commands, initiative, activations, melee, status and victory, in that order', () => {
  const t = active({
    red: [ship('a', 0, 0)],
    blue: [ship('x', 1, 0, 1, { damaged: true, hullHits: 11, onFire: true }), ship('y', 20, 0)],
    links: [{ ships: ['a', 'x'], kind: 'grappled' }],
  }).endActivations();
  expect(t.asked.kind).toBe('board');
  t.do('done').do('done', {}, 0, 0, 0, 9, ...NEXT_TURN);
  const order = t.events.map((event) => (event.type === 'checked' ? event.check : event.type));
  expect(order).toEqual([
    'burned',
    'moved',
    'moved',
    'strike',
    'sinking',
    'sank',
    'breakChecked',
    'turnBegan',
    'windChecked',
    'rolledOff',
    'initiativeTaken',
  ]);
});
