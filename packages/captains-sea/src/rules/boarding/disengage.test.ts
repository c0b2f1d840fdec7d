import { expect, test } from 'vitest';
import { alongside, begin, type Setting } from '../../testing/shortcuts.js';

const alert = { ship: 'alert' };
const bold = { ship: 'bold' };

const tied = (layout: Setting = {}) => begin('housekeeping', alongside(layout, 'grappled'));

test('§17.5 each may try, the initiative player first, and 3 succeeds', () => {
  const table = tied()
    .act('disengage', alert)
    .roll({ disengage: [1] });
  expect(table.asked).toBe('british disengage');
  expect(
    table
      .act('disengage', bold)
      .roll({ disengage: [2] })
      .state.ships.map(({ grapple }) => grapple),
  ).toEqual(['disengaged', 'disengaged']);
  expect(
    tied()
      .act('disengage', alert)
      .roll({ disengage: [2] }).asked,
  ).toBe('chance');
});

test("§17.5 the roll takes her quality and morale, less the enemy's quality", () => {
  const table = tied({ alert: { quality: 'crack', morale: 'fair' }, bold: { quality: 'green' } });
  expect(
    table
      .act('disengage', alert)
      .roll({ disengage: [1] })
      .results('disengage'),
  ).toEqual([3]);
});

test('§17.5 a captain tries for his own ship, and need not; once free, the other is not asked', () => {
  expect(tied().refusal('disengage', bold)).toBe('WRONG_SHIP');
  expect(tied().act('pass').act('pass').ship('alert').grapple).toBe('grappled');
  expect(
    tied()
      .act('disengage', alert)
      .roll({ disengage: [2] })
      .events('disengaged'),
  ).toMatchObject([alert]);
});

test('§17.5 the marker goes at the end of the next turn', () => {
  expect(begin('housekeeping', alongside({}, 'disengaged')).state.ships.map(({ grapple }) => grapple)).toEqual([
    null,
    null,
  ]);
});
