import { createRandom } from '@age-of-sail/core';
import { expect, test } from 'vitest';
import { engine, routesOf } from '../../index.js';
import type { Place } from '../../model/pieces.js';
import { atSea, inPort } from '../../model/places.js';
import { type Table, table, wind } from '../../testing/shortcuts.js';
import { inshore, loose, onTrack } from '../../testing/sketch.js';

const one = { ships: 1 };
const ends = (at: Table, side: 'british' | 'allied') => routesOf(at.view(side));
const british = (chit: string, place = atSea('0410')) =>
  wind(chit, 'british', { blocks: { channel: [place, one] } }).move('channel');
const bound = (destination: string, place = atSea('0410'), chit = 'westerlies') =>
  wind(chit, 'allied', { blocks: { brest: [place, { ships: 1, bound: destination }] } });

test('every route that the helper gives is legal, and ends where it says', () => {
  const random = createRandom('routes');
  for (const at of [
    british('noreaster', inshore('lisbon')),
    bound('martinique', atSea('0521')).move('brest'),
    british('mistral', atSea('1222')),
  ]) {
    const side = at.state.activation?.side ?? 'british';
    const routes = ends(at, side);
    expect(routes.length).toBeGreaterThan(10);
    for (const { to, actions } of Array.from({ length: 25 }, () => random.pick(routes))) {
      const after = engine.applyActions(at.state, actions);
      expect(after.blocks[side][0]?.place ?? inPort('gibraltar')).toEqual(to);
      expect(after.blocks[side][0]?.move?.status ?? 'done').toBe('done');
    }
  }
});

test('there are routes only for the seat that is asked to move a block', () => {
  const blocks = { channel: [atSea('0620'), one], 'fog-1': [loose('lisbon')] } as const;
  const at = wind('westerlies', 'british', { blocks });
  expect(routesOf(at.view('british'))).toEqual([]);
  expect(routesOf(at.move('channel').view('allied'))).toEqual([]);
  expect([at.go('loose').asked, routesOf(at.view('british'))]).toEqual(['allied:search', []]);
});
const moving = (place: Place, chit = 'westerlies') =>
  table({ initiative: 'british', blocks: { channel: [place, one] } })
    .roll({ chit: [chit] })
    .move('channel');
const routeTo = (at: Table, to: Place) =>
  routesOf(at.view('british')).filter((route) => JSON.stringify(route.to) === JSON.stringify(to));
const sail = (hex: string) => ({ type: 'sail', player: 'british', hex });
const halt = { type: 'halt', player: 'british' };

test('§9.6 a bonus move of 2 in open sea has 19 routes, and one that uses both hexes needs no halt', () => {
  const at = moving(atSea('0410'), 'british-2');
  expect(routesOf(at.view('british'))).toHaveLength(1 + 6 + 12);
  expect(['0410', '0411', '0412'].flatMap((hex) => routeTo(at, atSea(hex)))).toEqual([
    { to: atSea('0410'), hex: '0410', cost: 0, path: [], actions: [halt] },
    { to: atSea('0411'), hex: '0411', cost: 1, path: ['0411'], actions: [sail('0411'), halt] },
    { to: atSea('0412'), hex: '0412', cost: 2, path: ['0411', '0412'], actions: [sail('0411'), sail('0412')] },
  ]);
});
const declare = (to: string) => ({ type: 'declare', player: 'british', to });

test('§11.2 a route that ends with no points left may still enter the patrol zone or the port', () => {
  const at = moving(atSea('0907'), 'british-2');
  expect([atSea('0905'), inshore('plymouth'), inPort('plymouth')].flatMap((to) => routeTo(at, to))).toMatchObject(
    [halt, declare('inshore'), declare('port')].map((last) => ({
      cost: 2,
      actions: [sail('0906'), sail('0905'), last],
    })),
  );
});

test('§13.4 routes within a patrol zone are free, and those out of it cost 3 more', () => {
  const at = moving(inshore('lisbon'));
  expect(
    [inshore('lisbon'), loose('lisbon'), atSea('0620'), atSea('0619')].flatMap((to) => routeTo(at, to)),
  ).toMatchObject([
    { cost: 0, actions: [halt] },
    { cost: 0, actions: [declare('loose')] },
    { cost: 3, path: [], actions: [declare('sea'), halt] },
    { cost: 4, path: ['0619'], actions: [declare('sea'), sail('0619'), halt] },
  ]);
  expect(routesOf(moving(inshore('lisbon'), 'british-2').view('british'))).toHaveLength(2);
});

test('§11.1 a sortie pays 3 even to stop in the patrol zone', () => {
  const at = wind('westerlies', 'british', { ports: { plymouth: one } }).sortie('plymouth');
  expect([loose('plymouth'), atSea('0905'), inPort('plymouth')].flatMap((to) => routeTo(at, to))).toMatchObject([
    { cost: 3, actions: [declare('loose')] },
    { cost: 3, actions: [declare('sea'), halt] },
  ]);
});

test('§12.1 a route to an exit hex ends on the track, and none goes through one', () => {
  const at = moving(atSea('0123'));
  expect(routeTo(at, onTrack('toWestIndies', 2))[0]).toMatchObject({ hex: '0124', cost: 1, actions: [sail('0124')] });
  const passed = routesOf(at.view('british')).flatMap(({ path }) => path.slice(0, -1));
  expect(passed.filter((hex) => /^0[1-6]24$/.test(hex))).toEqual([]);
});
