import { InvalidDataError } from '@age-of-sail/core';
import { expect, test } from 'vitest';
import { createGame } from '../../index.js';
import { testPack } from '../../testing/test-pack.js';
import { defaultPack } from '../index.js';
import { designScenario } from './design.js';

const handicaps = ({ sides }) => sides.map(({ multiplier, bonus }) => [multiplier, bonus]);
const start = (scenario, options = {}) => createGame({ scenario, seed: 'scenario', options });
function pathOf(attempt: () => unknown): string {
  try {
    attempt();
  } catch (error) {
    if (error instanceof InvalidDataError) return error.path;
    throw error;
  }
  return 'accepted';
}

const design = (changes, cards = {}) =>
  designScenario(
    { engagement: 'chase', wind: 5, sides: [{ ships: ['alert'] }, { ships: ['bold'] }], ...changes },
    testPack({ cards }),
  );

test('§20.1 a meeting starts on A and B; a chase has the hunter on C and the quarry on D', () => {
  const squares = (engagement) => design({ engagement }).sides.map(({ ships }) => ships[0].start);
  expect([squares('meeting'), squares('chase')]).toEqual([
    ['A', 'B'],
    ['C', 'D'],
  ]);
});

test('§20.1 the ship without the weather gauge has a half more, in a meeting only', () => {
  expect(handicaps(design({ engagement: 'meeting' }))).toEqual([
    [1, 0],
    [1.5, 0],
  ]);
  expect(handicaps(design({ wind: 3 }))).toEqual([
    [1, 0],
    [1, 0],
  ]);
});

test('§20.1 shortfalls in firepower and quality count, the smaller total comes off both, and capacity gives a bonus', () => {
  const cards = { alert: { firepower: 5, quality: 'green', damageCapacity: 25 }, bold: { quality: 'crack' } };
  expect(handicaps(design({}, cards))).toEqual([
    [1, 7],
    [2, 0],
  ]);
  expect(
    handicaps(
      design({
        sides: [{ ships: [{ id: 'alert', quality: 'green' }], lostHistorically: true }, { ships: ['bold'] }],
      }),
    ),
  ).toEqual([
    [2.5, 0],
    [1, 0],
  ]);
});

test('§20.1 §21.3 any ships may meet, under one flag or several a side', () => {
  const scenario = designScenario({
    engagement: 'chase',
    wind: 4,
    sides: [{ ships: ['shannon', 'curlew'] }, { ships: ['java', 'galatea', 'endymion'] }],
  });
  expect([start(scenario).players, scenario.title]).toEqual([
    ['british', 'american'],
    'Shannon and Curlew v Java, Galatea and Endymion',
  ]);
});

test('§20.1 a ship that is given no heading does not start in irons', () => {
  expect([5, 7].map((wind) => design({ wind }).sides[0].ships[0].heading)).toEqual([3, 4]);
});

test('§20.1 a bad design is refused with its path', () => {
  const designs = [
    { wind: 9 },
    { sides: [{ ships: ['alert'] }, { ships: ['victory'] }] },
    { sides: [{ ships: ['alert'] }, { ships: ['alert'] }] },
  ];
  expect(designs.map((changes) => pathOf(() => design(changes)))).toEqual([
    'design.wind',
    'design.sides[1].ships[0]',
    'design.sides[1].ships[0].id',
  ]);
  const sides = [{ ships: ['java'] }, { ships: ['shannon'] }];
  const pack = { ...defaultPack, map: null };
  expect(pathOf(() => designScenario({ engagement: 'chase', wind: 3, sides }, pack))).toBe('pack.map');
});
