import { expect, test } from 'vitest';
import { newTurn, table, wind } from '../../testing/shortcuts.js';
import { maySortie, type Sketch } from '../../testing/sketch.js';

const event = (total: number, layout: Sketch = {}) =>
  table(layout)
    .roll({ chit: ['initiative-1'] })
    .roll({ randomEvent: [Math.floor(total / 2), Math.ceil(total / 2)] });

test.each([
  [2, 'dutchNavy', 'french', 4],
  [3, 'barham', 'british', 6],
  [12, 'seaFencibles', 'british', 5],
] as const)('§15.0 §5.2.1 a %i is %s, which raises %s manpower once', (total, happening, nation, level) => {
  expect(event(total).state.manpower.level[nation]).toBe(level);
  expect(event(total, { happened: [happening] }).all('manpowerChanged')).toEqual([]);
});

const one = { ships: 1 };

test('§15.1 Barham comes on Apr III or with the first sortie from Brest, and the Spanish draft on Sep III', () => {
  expect([11, 12].map((date) => newTurn({ date }).state.manpower.level.british)).toEqual([4, 6]);
  expect(
    wind('noreaster', 'allied', { ports: { brest: one }, provisions: maySortie('brest') })
      .sortie('brest', 'cadiz')
      .go('sea').state.happened,
  ).toEqual(['barham']);
  expect([26, 27].map((date) => newTurn({ date }).state.manpower.level.spanish)).toEqual([3, 6]);
});
