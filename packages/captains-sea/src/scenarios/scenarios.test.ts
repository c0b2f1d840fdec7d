import { InvalidDataError } from '@age-of-sail/core';
import { describe, expect, test } from 'vitest';
import { createEngine, createGame, defaultPack, designScenario, scenarios } from '../index.js';
import { testPack } from '../test-support/test-pack.js';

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

describe('scenario cards', () => {
  test('§20.0 there are ten duels, and a card gives squares, headings, wind and handicaps', () => {
    expect(defaultPack.scenarios.filter(({ sides }) => sides.every(({ ships }) => ships.length === 1))).toHaveLength(
      10,
    );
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

  test("§21.3 §20.0 a scenario of one's own keeps its handicaps, unless the option works them out", () => {
    const { sides, ...card } = defaultPack.scenarios.at(-1);
    const own = { ...card, id: 'own', sides: [sides[0], { ...sides[1], multiplier: 2, bonus: 0 }] };
    expect([handicaps(start(own))[1], handicaps(start(own, { combinedRatings: true }))[1]]).toEqual([
      [2, 0],
      [7, 41],
    ]);
  });
});

describe('design your own', () => {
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
});

describe('impossible components', () => {
  test.each([
    [
      'scenario.sides[1].player',
      (it) => {
        it.sides[1].player = 'american';
      },
    ],
    [
      'scenario.sides[1].ships[0].id',
      (it) => {
        it.sides[1].ships[0].id = 'victory';
      },
    ],
    [
      'scenario.sides[1].ships[0].start',
      (it) => {
        it.sides[1].ships[0].start = it.sides[0].ships[0].start;
      },
    ],
    [
      'scenario.sides[0].ships[0].start',
      (it) => {
        it.sides[0].ships[0].start = { x: 9, y: 0 };
      },
    ],
    [
      'scenario.sides[0].ships[0].heading',
      (it) => {
        it.sides[0].ships[0].heading = 0;
      },
    ],
  ])('§20.0 a scenario is refused at %s', (path, spoil) => {
    const scenario = structuredClone(defaultPack.scenarios[0]);
    spoil(scenario);
    expect(pathOf(() => start(scenario))).toBe(path);
  });

  test.each([
    [
      'pack.ships[2].fightingSailOnly',
      (it) => {
        it.ships[2].fightingSailOnly = 30;
      },
    ],
    [
      'pack.ships[2].redBoxes[0].box',
      (it) => {
        it.ships[2].redBoxes[0].box = 30;
      },
    ],
    [
      'pack.ships[2].sections.portAft[1]',
      (it) => {
        it.ships[2].sections.portAft.reverse();
      },
    ],
    [
      'pack.ships[2].crew',
      (it) => {
        it.ships[2].crew = 0;
      },
    ],
    [
      'pack.ships[16]',
      (it) => {
        it.ships.push(it.ships[0]);
      },
    ],
    [
      'pack.map.width',
      (it) => {
        it.map.width = 18;
      },
    ],
    [
      'pack.impulseTrack.speeds[2]',
      (it) => {
        it.impulseTrack.speeds[2] = [12, 6];
      },
    ],
    [
      'pack.baseMovement.cells.C.C',
      (it) => {
        it.baseMovement.cells.C.C = [1, 1];
      },
    ],
    [
      'pack.baseMovement.cells.H.A[0]',
      (it) => {
        it.baseMovement.cells.H.A = [3, 9];
      },
    ],
    [
      'pack.baseMovement.cells.A.H[1]',
      (it) => {
        it.baseMovement.cells.A.H = [9, 3];
      },
    ],
    [
      'pack.zeroRelativity.speeds.H',
      (it) => {
        it.zeroRelativity.speeds.H = 4;
      },
    ],
    [
      'pack.panel.positions.F.wearStarboard',
      (it) => {
        it.panel.positions.F.wearStarboard = 1;
      },
    ],
    [
      'pack.panel.positions.C.tack',
      (it) => {
        it.panel.positions.C.tack = 1;
      },
    ],
    [
      'pack.damageEffects.rows[1].cells',
      (it) => {
        it.damageEffects.rows[1].cells.pop();
      },
    ],
    [
      'pack.hullBonus.rows[1].from',
      (it) => {
        it.hullBonus.rows.reverse();
      },
    ],
  ])('§3.0 a pack is refused at %s', (path, spoil) => {
    const pack = JSON.parse(JSON.stringify(defaultPack));
    spoil(pack);
    expect(pathOf(() => createEngine(pack))).toBe(path);
  });
});
