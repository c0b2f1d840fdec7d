import { expect, test } from 'vitest';
import { atSea } from '../../model/places.js';
import { newTurn, table } from '../../testing/shortcuts.js';
import type { Sketch } from '../../testing/sketch.js';

const ashore = (layout: Sketch) => table(layout).roll({ chit: ['initiative-1'] });

// 30 ships and 10 wrecks fire 90 + 34: the last column, +3, so 30 needs 15 with Ganteaume's Command of 3.
const armada = {
  brest: [atSea('1403'), { ships: 30, wrecked: 5, admirals: ['ganteaume'] }],
  cadiz: [atSea('1403'), { spanish: 17 }],
} as const;

test.each([
  [4, 4, 'boulogne'],
  [4, 5, 'channel'],
])('§22.4 all the fleets in 1403 roll as one: after %i and %i the barges are at %s', (a, b, barges) => {
  const at = ashore({ blocks: armada })
    .act('cross')
    .roll({ crossing: [a, b] });
  expect([at.state.barges, at.refusal('cross'), at.state.outcome]).toEqual([barges, 'ALREADY_TRIED', null]);
});

test('§22.4 §23.2 a second success wins the game at once, whatever the score', () => {
  const at = ashore({ blocks: armada, barges: 'channel' })
    .act('cross')
    .roll({ crossing: [4, 5] });
  expect(at.state.outcome).toMatchObject({ winner: 'allied', rule: '23.2', scores: { british: 60, allied: 0 } });
});

test('§22.4 §15.1 fog cannot cross, nor anyone after Aug II, Russian resolve or the loss of the barges', () => {
  expect(ashore({ blocks: { 'fog-1': [atSea('1403')] } }).refusal('cross')).toBe('CANNOT_CROSS');
  const isAsked = (at: ReturnType<typeof table>) => at.roll({ chit: ['initiative-1'] }).asked === 'allied:raids';
  expect([23, 24].map((date) => isAsked(newTurn({ date, blocks: armada }).administer()))).toEqual([true, false]);
  expect(isAsked(table({ blocks: armada, settled: [{ id: 'russia', success: true }] }))).toBe(false);
  expect(isAsked(table({ blocks: armada, barges: 'destroyed' }))).toBe(false);
});

test('§22.4 the barges are destroyed when the last fleet leaves them, and never by weather', () => {
  const at = table({ barges: 'channel', blocks: { brest: [atSea('1403'), { ships: 1 }], 'fog-1': [atSea('1403')] } })
    .roll({ chit: ['weather-zone-1'] })
    .roll({ severity: [4] })
    .passTo();
  expect(at.state.barges).toBe('channel');
  expect(
    at
      .roll({ chit: ['westerlies'] })
      .act('activate', { block: 'brest', course: 'cadiz' })
      .go('1304').state.barges,
  ).toBe('destroyed');
});
