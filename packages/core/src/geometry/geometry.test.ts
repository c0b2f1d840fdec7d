import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as core from '../index.js';
import { cheapestRoutes, routeTo } from './routes.js';

const { directionTo, hexDistance, hexFromOffset, hexKey, hexNeighbours, hexStep, hexToOffset } = core;
const hexes = fc.record({ q: fc.integer({ min: -60, max: 60 }), r: fc.integer({ min: -60, max: 60 }) });
const holds = (...property) => fc.assert(fc.property(...property), { seed: 1 });
const origin = { q: 0, r: 0 };

test('directions go clockwise from north', () => {
  const bearing = (hex) =>
    Math.round((Math.atan2(core.hexCentre(hex).x, -core.hexCentre(hex).y) * 180) / Math.PI + 360) % 360;
  expect(hexNeighbours(origin).map(bearing)).toEqual([0, 60, 120, 180, 240, 300]);
  expect([core.turned(0, -1), core.turned(5, 2), core.turned(0, -6)]).toEqual([5, 1, 0]);
  expect([core.hexsidesBetween(5, 1), core.hexsidesBetween(0, 3), core.hexsidesBetween(1, 0)]).toEqual([2, 3, 1]);
});

test('a straight run has its length and its direction', () => {
  holds(hexes, fc.constantFrom(...core.HEX_DIRECTIONS), fc.integer({ min: 1, max: 30 }), (hex, direction, steps) => {
    const end = hexStep(hex, direction, steps);
    expect([hexDistance(hex, end), directionTo(hex, end), core.sameHex(hex, end)]).toEqual([steps, direction, false]);
  });
  expect([
    directionTo(origin, { q: 1, r: 1 }),
    directionTo(origin, origin),
    core.sameHex(origin, { ...origin }),
  ]).toEqual([null, null, true]);
});

test('a range of 3 holds 37 different hexes', () => {
  const area = core.hexesWithin({ q: 2, r: -5 }, 3);
  expect(new Set(area.map(hexKey)).size).toBe(37);
  expect(Math.max(...area.map((hex) => hexDistance(hex, { q: 2, r: -5 })))).toBe(3);
});

test('printed coordinates convert both ways', () => {
  holds(hexes, fc.constantFrom('odd', 'even'), (hex, low) => {
    expect(hexFromOffset(hexToOffset(hex, low), low)).toEqual({ ...hex });
  });
  const northEast = (low) => hexToOffset(hexStep(hexFromOffset({ column: 5, row: 9 }, low), 1), low);
  expect([northEast('odd'), northEast('even')]).toEqual([
    { column: 6, row: 9 },
    { column: 6, row: 8 },
  ]);
});

test('routes take the cheaper long way, and stop at the budget', () => {
  const exits = {
    a: [
      ['c', 5],
      ['b', 1],
    ],
    b: [
      ['c', 2],
      ['e', 0],
    ],
    c: [['d', 2]],
    d: [],
    e: [['a', 0]],
  };
  const routes = cheapestRoutes(['a'], (place) => exits[place], 3);
  expect([routes.get('c').cost, routeTo(routes, 'c'), routeTo(routes, 'e'), routeTo(routes, 'd')]).toEqual([
    3,
    ['a', 'b', 'c'],
    ['a', 'b', 'e'],
    [],
  ]);
  expect(cheapestRoutes(['a', 'c'], (place) => exits[place]).get('d')).toEqual({ cost: 2, from: 'c' });
});
