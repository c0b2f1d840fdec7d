import { InvalidDataError, reconstructedParts } from '@age-of-sail/core';
import { expect, test } from 'vitest';
import { createEngine, createGame } from '../index.js';
import { defaultPack } from './index.js';

/** The path of the first problem with a changed copy. */
function pathOf(good, change, use) {
  const copy = JSON.parse(JSON.stringify(good));
  change(copy);
  try {
    use(copy);
  } catch (error) {
    return error instanceof InvalidDataError ? error.path : error;
  }
  return null;
}

test.each([
  ['a port on land', (pack) => Object.assign(pack.ports.list[11], { hex: '1308' }), 'pack.ports.list[11].hex'],
  [
    'a port cut off from the sea',
    (pack) => pack.chart.closedSides.push(['4622', '4621'], ['4622', '4522'], ['4622', '4722']),
    'pack.ports.list[6].hex',
  ],
  ['a pond', (pack) => pack.chart.zones[1].hexes.push('1808'), 'pack.chart.zones[1].hexes'],
  ['a hex in two zones', (pack) => pack.chart.zones[1].hexes.unshift('0101'), 'pack.chart.zones[1].hexes[0]'],
  ['a hole in the grid', (pack) => pack.grid.rows[5].pop(), 'pack.grid.rows[5]'],
  ['a hole in the matrix', (pack) => pack.tactics.matrix.pop(), 'pack.tactics.matrix'],
  ['a hole in the events', (pack) => pack.events.random.pop(), 'pack.events.random'],
  [
    'a hole in the fate table',
    (pack) => Reflect.deleteProperty(pack.fate.dice.draw, 'french'),
    'pack.fate.dice.draw.french',
  ],
  [
    'a ship of no class',
    (pack) => Object.assign(pack.ships.list[0], { class: 'ironclad' }),
    'pack.ships.list[0].class',
  ],
  ['nothing wrong', () => undefined, null],
])('a pack with %s is refused at its path', (_what, change, path) => {
  expect(pathOf(defaultPack, change, createEngine)).toBe(path);
});

test.each([
  ['a French ship in a British fleet', (it) => it.forces[0].ships.unshift('fr-vengeur'), 'scenario.forces[0].ships[0]'],
  ['one initiative chit', (it) => it.chits.splice(it.chits.indexOf('initiative-1'), 1), 'scenario.chits'],
  [
    'a force outside its waters',
    (it) => Object.assign(it.forces[0].place, { port: 'toulon' }),
    'scenario.forces[0].place.port',
  ],
])('a scenario with %s is refused at its path', (_what, change, path) => {
  expect(pathOf(defaultPack.scenarios[1], change, (scenario) => createGame({ scenario, seed: '' }))).toBe(path);
});

test('the pack says which of its parts are not the published ones', () => {
  const parts = reconstructedParts(defaultPack).map(({ path }) => path.split('.')[1]);
  expect(parts).toEqual(
    expect.arrayContaining(['chart', 'grid', 'tactics', 'fate', 'ships', 'admirals', 'sites', 'objectives']),
  );
});

test.each([
  [
    'Canada',
    (pack) => Object.assign(pack.admiralty.list[6].task, { landfall: 'Canada' }),
    'pack.admiralty.list[6].task.landfall',
  ],
  ['British', (pack) => Object.assign(pack.ships.list[0], { nation: 'British' }), 'pack.ships.list[0].nation'],
  ['Plymouth', (pack) => pack.ports.list[11].homePorts.unshift('Plymouth'), 'pack.ports.list[11].homePorts[0]'],
])('the id %s, in other letter case, is refused at its path', (_what, change, path) => {
  expect(pathOf(defaultPack, change, createEngine)).toBe(path);
});
