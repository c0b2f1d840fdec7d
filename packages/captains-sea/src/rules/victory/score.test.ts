import { expect, test } from 'vitest';
import { victoryPoints } from '../../index.js';
import { begin, type Setting } from '../../testing/shortcuts.js';

/** The result if the turn limit fell now. */
const result = (layout: Setting, american = {}, british = {}) =>
  begin('housekeeping', { ...layout, turnLimit: 1, score: { american, british } }).draw('smart-helm').state.outcome;

test('§19.0 hull, rigging and crew hits are multiplied and rounded up, and the bonus is added', () => {
  const bold = { rigging: 8, crew: 9, hull: { portAft: 1 }, morale: 'unfit' } as const;
  expect(result({ bold }, { multiplier: 2.5, bonus: 4 })).toMatchObject({
    winner: 'american',
    scores: { american: 13 + 4, british: 0 },
  });
});

test('§19.0 a difference of 5 or less is a draw', () => {
  expect([5, 6].map((bonus) => result({}, {}, { bonus })?.winner)).toEqual([null, 'british']);
});

test('§19.0 a repair takes a point from the enemy', () => {
  const table = begin('housekeeping', { bold: { rigging: 8, tasks: { riggingRepair: 1 } } });
  expect([victoryPoints(table.view())[0].total, victoryPoints(table.roll({ repair: [6] }).view())[0].total]).toEqual([
    2, 1,
  ]);
});

test('§19.0 a strike is worth 5, which are not multiplied, and the ship that struck can still win', () => {
  const score = { american: { multiplier: 2 }, british: { bonus: 31 } };
  const { outcome } = begin('housekeeping', { bold: { crew: 0 }, score }).roll({ strike: [1] }).state;
  expect(outcome).toMatchObject({ winner: 'british', scores: { american: 25, british: 31 } });
});
