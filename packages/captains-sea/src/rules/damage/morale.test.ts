import { expect, test } from 'vitest';
import { atTheGuns, BROADSIDE, type Setting, times } from '../../testing/shortcuts.js';

/** Six net hits at range 8, and then the damage dice. */
const hit = (layout: Setting, aim = 'low', dice = [3, 3, 3]) =>
  atTheGuns(layout)
    .act('fire', { ...BROADSIDE, aim })
    .roll({ attack: times(6, 6), defense: times(4, 1), damage: dice });

test.each([
  ['handy', [2, 2], 'handy'],
  ['handy', [1, 1], 'fair'],
  ['fair', [3, 6], 'fair'],
  ['fair', [6, 2], 'unfit'],
  ['unfit', [3, 6], 'strikeCheck'],
])('§1.8 §3.4 a %s crew that rolls %o is then %s', (morale, dice, after) => {
  expect(hit({ moraleDice: 2, bold: { morale } }).roll({ morale: dice }).ship('bold').morale).toBe(after);
});

test('§3.4 a crew in Strike Check has no further to fall', () => {
  expect(hit({ moraleDice: 2, bold: { morale: 'strikeCheck' } }).asked).toBe('american load');
});
