import { expect, test } from 'vitest';
import { begin } from '../../testing/shortcuts.js';

test('§6.0 the higher roll wins, and a tie is rolled again', () => {
  const table = begin('initiative', { initiative: { side: 'american', turns: 0 } }).roll({ initiative: [4, 4, 2, 3] });
  expect(table.state.initiative).toEqual({ side: 1, turns: 1 });
});

test("§6.0 the rulebook's example: two turns held is -2, and after another win -3", () => {
  const table = begin('initiative', { initiative: { side: 'american', turns: 2 } }).roll({ initiative: [6, 3] });
  expect(table.results('initiative')).toEqual([4, 3]);
  expect(
    begin('initiative', { initiative: { side: 'american', turns: table.state.initiative.turns } })
      .roll({ initiative: [6, 4] })
      .results('initiative'),
  ).toEqual([3, 4]);
});

test('§6.0 losing the initiative ends the run', () => {
  expect(
    begin('initiative', { initiative: { side: 'american', turns: 2 } }).roll({ initiative: [3, 2] }).state.initiative,
  ).toEqual({
    side: 1,
    turns: 1,
  });
});
