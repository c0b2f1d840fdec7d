import { InvalidDataError, reconstructedParts } from '@age-of-sail/core';
import { expect, test } from 'vitest';
import { engine } from '../index.js';
import { flag, scenarioFor, ship } from '../test-support/table.js';

const start = (scenario: unknown) => engine.createGame({ scenario, seed: 'test' });

test.each([
  ['trafalgar', 27, 157, 33, 203],
  ['cape-ortugal', 3, 18, 4, 25],
  ['el-ferrol', 5, 29, 6, 41],
  ['cape-henry', 8, 37, 8, 37],
  ['minorca', 13, 54, 12, 57],
  ['cape-st-vincent', 15, 87, 25, 150],
  ['nile', 14, 68, 13, 84],
  ['bec-du-raz', 1, 6, 1, 6],
  ['goza-de-candia', 1, 3, 1, 6],
])('%s has %i British ships of %i points against %i of %i', (id, ...expected) => {
  const { sides, ships } = start(id);
  const fleets = sides.map((side) => ships.filter((it) => it.side === side.id));
  expect(fleets.flatMap((fleet) => [fleet.length, fleet.reduce((sum, it) => sum + it.counter.points, 0)])).toEqual(
    expected,
  );
});

test.each([
  ['virginia-capes', 19, 24],
  ['frigate-bay', 22, 25],
  ['may-28', 26, 27],
  ['may-29', 25, 26],
  ['glorious-first-of-june', 25, 27],
  ['camperdown', 16, 16],
  ['copenhagen', 15, 13],
  ['algeciras', 6, 3],
  ['gut-of-gibraltar', 5, 10],
  ['cape-finisterre', 15, 20],
])('%s has %i ships against %i', (id, ...expected) => {
  const { sides, ships } = start(id);
  expect(sides.map((side) => ships.filter((it) => it.side === side.id && it.counter.kind === 'ship').length)).toEqual(
    expected,
  );
});

test('the default pack is valid, and every deployment is marked as reconstructed', () => {
  const marked = reconstructedParts(engine.createEngine(engine.defaultPack).pack).map(({ id }) => id);
  expect(marked).toEqual(expect.arrayContaining(engine.scenarios.map(({ id }) => id)));
});

test('a line puts each ship astern of the last, or on its bearing', () => {
  const line = { head: { q: 0, r: 0 }, heading: 1, spacing: 3, ships: ['victory', { id: 'hero', hullHits: 4 }] };
  const second = (more: object) =>
    start(scenarioFor({ red: [], redSide: { audacity: { british: 1 }, lines: [{ ...line, ...more }] } })).ships[1];
  expect([second({}), second({ bearing: 3 })]).toMatchObject([
    { name: 'Hero', bow: { q: 0, r: 3 }, hullHits: 4 },
    { bow: { q: 3, r: 0 } },
  ]);
});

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
