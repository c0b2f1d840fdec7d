import { InvalidDataError } from '@age-of-sail/core';
import { expect, test } from 'vitest';
import { engine } from '../../game.js';
import { flag, scenarioFor, ship } from '../../testing/battles.js';

const start = (scenario: unknown) => engine.createGame({ scenario, seed: 'test' });

test.each([
  [
    'two ships in one hex',
    { red: [ship('a', 0, 0), ship('b', 0, 1)] },
    'scenario.sides[0].ships[1]: puts b in hex (0, 1), where a is',
  ],
  [
    'a ship on land',
    {
      red: [ship('a', 0, 0)],
      map: { columns: 60, rows: 60, areas: [{ kind: 'land', from: { q: 0, r: 1 }, to: { q: 1, r: 1 } }] },
    },
    'scenario.sides[0].ships[0]: puts a on land',
  ],
  ['a ship off the map', { red: [ship('a', 0, 29)] }, 'puts a off the map'],
  ['an unknown ship', { red: [ship('a', 0, 0, 1, { counter: undefined })] }, 'names "a" and gives her no counter'],
  ['a repeated ship', { red: [ship('a', 0, 0), ship('a', 5, 0)] }, 'repeats the ship "a"'],
  ['too much damage', { red: [ship('a', 0, 0, 1, { hullHits: 11 })] }, 'ships[0].hullHits'],
  ['a nation without audacity', { red: [ship('a', 0, 0, 1, { nation: 'dutch' })] }, 'no value for the nation "dutch"'],
  [
    'a commander without a ship',
    { red: [ship('a', 0, 0)], redSide: { commanders: [flag('far')] } },
    'commanders[0].ship',
  ],
  [
    'a link across open water',
    { red: [ship('a', 0, 0)], links: [{ ships: ['a', 'far'], kind: 'fouled' }] },
    'links[0]: must join two adjacent ships',
  ],
  ['a bad heading', { red: [ship('a', 0, 0, 0)] }, 'ships[0].heading'],
])('a scenario with %s is refused', (_, terms, message) => {
  expect(() => start(scenarioFor(terms))).toThrow(InvalidDataError);
  expect(() => start(scenarioFor(terms))).toThrow(message);
});

test('a scenario may have 600 ships, but not with cards, whose offers would be too long', () => {
  const lines = (side: string, q: number) =>
    [0, 1, 2].map((rank) => ({
      head: { q: q * (4 + 3 * rank), r: -150 },
      heading: 1,
      spacing: 3,
      ships: Array.from({ length: 100 }, (_, index) => ({ id: `${side}-${rank}-${index}`, counter: 'british-74' })),
    }));
  const scenario = scenarioFor({
    red: [],
    blue: [],
    redSide: { lines: lines('red', -1) },
    blueSide: { lines: lines('blue', 1) },
    map: { columns: 200, rows: 400 },
  });
  expect(start(scenario).ships).toHaveLength(600);
  expect(() => start({ ...scenario, options: ['initiativeCards'] })).toThrow(/initiativeCards.*up to 240 ships/);
});

test('a scenario with far too many ships is refused with a message', () => {
  const lines = (entry) =>
    Array(300).fill({ head: { q: 0, r: 0 }, heading: 1, spacing: 3, ships: Array(450).fill(entry) });
  const create = (entry) => () =>
    engine.createGame({ scenario: scenarioFor({ red: [], redSide: { lines: lines(entry) } }), seed: '' });
  expect(create(0)).toThrow(InvalidDataError);
  expect(create('hero')).toThrow('has 135000 ships in its lines');
});
