import { expect, test } from 'vitest';
import { ship } from '../../testing/battles.js';
import { active, table } from '../../testing/shortcuts.js';

const secondTurn = (terms: object, rolls = {}) =>
  active({ red: [ship('a', 0, 0)], ...terms }).endActivations({ ...rolls, initiative: [9, 0] });

test('§3.2 the wind is not rolled on turn 1, and later holds unless the first roll is 0', () => {
  expect(
    table({ red: [ship('a', 0, 0)], at: 'openingSail' })
      .do('done')
      .do('done', {}, { initiative: [9, 0] })
      .all('windChecked'),
  ).toEqual([]);
  expect(secondTurn({}, { wind: [1] }).state.windTowards).toBe(2);
});

test.each([
  [5, 2],
  [6, 3],
  [7, 3],
  [8, 4],
  [9, 1],
])('§3.2 after a 0, a %i leaves it blowing towards %i', (roll, towards) => {
  expect(secondTurn({}, { wind: [0], windChange: [roll] }).state.windTowards).toBe(towards);
});

test('§3.2 shifts are mirrored in the south', () => {
  expect(secondTurn({ hemisphere: 'south' }, { wind: [0], windChange: [8] }).state.windTowards).toBe(6);
});

test('§3.6.3 a breeze adds 1 to the wind change roll, and a calm takes 1', () => {
  expect(secondTurn({ weather: 'breezy' }, { wind: [0], windChange: [5] }).state.windTowards).toBe(3);
  expect(secondTurn({ weather: 'calm' }, { wind: [0], windChange: [6] }).state.windTowards).toBe(2);
});
