import { expect, test } from 'vitest';
import { createGame, scenarios } from '../../index.js';
import { defaultPack } from '../index.js';
import { designScenario } from './design.js';

const handicaps = ({ sides }) => sides.map(({ multiplier, bonus }) => [multiplier, bonus]);
const start = (scenario, options = {}) => createGame({ scenario, seed: 'scenario', options });

test('§20.0 there are ten duels, and a card gives squares, headings, wind and handicaps', () => {
  expect(defaultPack.scenarios.filter(({ sides }) => sides.every(({ ships }) => ships.length === 1))).toHaveLength(10);
  expect(scenarios.find(({ id }) => id === 'constellation-v-insurgente')?.players).toEqual(['american', 'french']);
  const state = start({
    id: 'own',
    title: 'Own',
    engagement: 'meeting',
    wind: 7,
    sides: [
      {
        player: 'british',
        ships: [{ id: 'java', start: 'B', heading: 2, quality: 'green' }],
        multiplier: 2.5,
        bonus: 4,
      },
      { player: 'french', ships: [{ id: 'vengeance', start: { x: 1, y: 2 }, heading: 3 }], multiplier: 1, bonus: 0 },
    ],
  });
  expect(state.ships).toMatchObject([
    { ...defaultPack.map.startSquares.B, heading: 2, quality: 'green' },
    { x: 1, y: 2, irons: { repeats: 0 } },
  ]);
  expect([state.wind, handicaps(state)]).toEqual([
    7,
    [
      [2.5, 4],
      [1, 0],
    ],
  ]);
});

test("§20.1 the rulebook's example: Constitution 4 against Java 2, upwind and the loser, gives 1 and 3", () => {
  const design = designScenario({
    engagement: 'meeting',
    wind: 5,
    sides: [{ ships: ['java'], lostHistorically: true }, { ships: ['constitution'] }],
  });
  expect(design.sides.map(({ multiplier }) => multiplier)).toEqual([3, 1]);
  expect(start('constitution-v-java').sides.map(({ multiplier }) => multiplier)).toEqual([1, 3]);
  expect(['constitution', 'java'].map((id) => defaultPack.ships.find((ship) => ship.id === id)?.firepower)).toEqual([
    4, 2,
  ]);
});

test('§21.4 President and Congress fight Belvidera', () => {
  const { ships } = start('president-and-congress-v-belvidera');
  expect(ships.map(({ id, side }) => [id, side])).toEqual([
    ['president', 0],
    ['congress', 0],
    ['belvidera', 1],
  ]);
});

test('§21.3 the handicaps of the three-ship action come from the summed ratings', () => {
  const capacity = (id: string) => defaultPack.ships.find((ship) => ship.id === id).damageCapacity;
  const bonus = capacity('president') + capacity('congress') - capacity('belvidera');
  // Firepower 4 + 2 against 2, and crews 2 + 2 against 2.
  expect(handicaps(start('president-and-congress-v-belvidera'))).toEqual([
    [1, 0],
    [1 + 4 + 2, bonus],
  ]);
});
