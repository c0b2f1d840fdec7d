import { InvalidDataError, overridePack } from '@age-of-sail/core';
import { expect, test } from 'vitest';
import * as game from '../../index.js';
import { atSea } from '../../model/places.js';
import { wind } from '../../testing/shortcuts.js';
import { inshore } from '../../testing/sketch.js';

const sea = atSea('0410');
const moving = wind('westerlies', 'british', { blocks: { channel: [sea, { ships: 1 }] } }).move('channel');
const view = moving.view('british');

const withView = {
  chartHexes: game.chartHexes,
  routesOf: game.routesOf,
  hexOfPlace: (given, pack) => game.hexOfPlace(given, inshore('brest'), pack),
  blockadeMinimum: (given, pack) => game.blockadeMinimum(given, 'brest', pack),
  previewSearch: (given, pack) => game.previewSearch(given, 'brest', pack),
};

const other = game.createEngine(overridePack(game.defaultPack, { id: 'other', search: { barges: 3 } }));
const otherView = other.viewFor(other.createGame({ scenario: 'trafalgar', seed: '' }), 'british');

test.each(Object.entries(withView))('%s works only with the pack that the view was played with', (_name, helper) => {
  expect(() => helper(otherView)).toThrow(InvalidDataError);
  expect(() => helper(view, other.pack)).toThrow(InvalidDataError);
  expect(() => helper(otherView, other.pack)).not.toThrow();
});

test.each(Object.entries(withView))('%s refuses what is not a view', (_name, helper) => {
  const hollow = { ...view, blocks: null, scenario: null };
  for (const wrong of [moving.state, null, undefined, 7, {}, hollow])
    expect(() => helper(wrong)).toThrow(InvalidDataError);
});
const at = wind('westerlies', 'allied', { blocks: { brest: [sea, { ships: 2 }], channel: [sea, { ships: 1 }] } });
const searching = at.act('done').view('allied');
const [fleet] = view.blocks;

test.each([
  ['"Brest"', () => game.blockadeMinimum(view, 'Brest')],
  ['"Brest"', () => game.previewSearch(searching, 'Brest')],
  ['"Brest"', () => game.hexOfPlace(view, inshore('Brest'))],
  ['"Brest"', () => game.describePlace(inshore('Brest'))],
  ['"9999"', () => game.hexOfPlace(view, atSea('9999'))],
  ['"Nelson"', () => game.strengthOf('british', { ships: [], admirals: ['Nelson'] })],
  ['fleet.ships[0]', () => game.strengthOf('allied', fleet)],
  ['side', () => game.strengthOf('British', fleet)],
  ['fleet', () => game.strengthOf('british', null)],
  ['pack', () => game.strengthOf('british', fleet, 7)],
  ['pack', () => game.describePlace(sea, {})],
  ['pack', () => game.projectToChart('europe', 0, 0, null)],
  ['port', () => game.blockadeMinimum(view, null)],
  ['place', () => game.hexOfPlace(view, null)],
  ['b', () => game.samePlace(sea, undefined)],
  ['report', () => game.describeReport({})],
  ['map', () => game.projectToChart('Europe', 0, 0)],
  ['lat', () => game.projectToChart('europe', 0, Number.NaN)],
  ['move.left', () => game.routesOf({ ...view, blocks: [{ ...fleet, move: { ...fleet.move, left: 1e9 } }] })],
])('a wrong argument is refused, naming %s (%#)', (name, call) => {
  expect(call).toThrow(InvalidDataError);
  expect(call).toThrow(name);
});

test('changing what a helper returns touches nothing else', () => {
  const [hex] = game.chartHexes(view);
  expect(() => game.chartHexes(view).pop()).toThrow(TypeError);
  expect(() => hex.neighbours.pop()).toThrow(TypeError);
  expect(() => Object.assign(hex, { x: 0 })).toThrow(TypeError);
  const off = wind('westerlies', 'allied', {
    blocks: { brest: [inshore('cadiz'), { ships: 1 }], 'frigate-1': [inshore('cadiz')] },
  });
  const preview = () => game.previewSearch(off.view('allied'), 'brest');
  off.act('done');
  preview().modifiers[0].value = 99;
  expect(preview().modifiers).toEqual([{ id: 'modifier.inshore', reason: 'Inshore', value: 3 }]);
});
