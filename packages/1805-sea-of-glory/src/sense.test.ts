import { InvalidDataError, reconstructedParts } from '@age-of-sail/core';
import { expect, test } from 'vitest';
import { createEngine, createGame, defaultPack, engine } from './index.js';
import { atSea, wind } from './test-support/table.js';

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

test.each([
  ['a ship in two places', (it) => it.harbours.plymouth.ships.push(it.blocks.british[0].ships[0]), 'state.blocks'],
  [
    'a block on land',
    (it) => Object.assign(it.blocks.british[0], { place: atSea('1308') }),
    'state.blocks.british[0].place',
  ],
  ['an empty fleet', (it) => it.blocks.british[0].ships.pop(), 'state.blocks.british[0].ships'],
  ['a move with no end', (it) => it.agenda.pop(), 'state.agenda'],
  ['two choices of what to move', (it) => it.agenda.splice(-1, 0, { kind: 'impulse' }), 'state.agenda'],
  ['an arrival in mid-move', (it) => it.agenda.push({ kind: 'landings', side: 'british' }), 'state.agenda'],
  [
    'two splits at once',
    (it) => it.agenda.push(...Array(2).fill({ kind: 'split', side: 'british', block: 'channel' })),
    'state.agenda',
  ],
  ['a battle step with no battle', (it) => it.agenda.push({ kind: 'signals' }), 'state.battle'],
])('a state with %s is refused at its path', (_what, change, path) => {
  const { state } = wind('westerlies', 'british', { blocks: { channel: [atSea('0410'), { ships: 1 }] } }).move(
    'channel',
  );
  expect(pathOf(state, change, engine.pendingDecisions)).toBe(path);
});

test('the pack says which of its parts are not the published ones', () => {
  const parts = reconstructedParts(defaultPack).map(({ path }) => path.split('.')[1]);
  expect(parts).toEqual(
    expect.arrayContaining(['chart', 'grid', 'tactics', 'fate', 'ships', 'admirals', 'sites', 'objectives']),
  );
});
