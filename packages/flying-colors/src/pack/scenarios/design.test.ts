import { InvalidDataError } from '@age-of-sail/core';
import { expect, test } from 'vitest';
import { checkFleet, designScenario, priceFleet } from '../../index.js';
import { flag } from '../../testing/battles.js';
import type { ScenarioDesign } from './design.js';

const red = { id: 'red', name: 'Red', ships: ['victory', 'hero'], commanders: [flag('victory', 'able')] };

const blue = {
  id: 'blue',
  name: 'Blue',
  ships: ['orient', { id: 'new', counter: 'frigate', nation: 'french' }],
  commanders: [flag('orient')],
};

const design: ScenarioDesign = { kind: 'fleet', budget: 18, year: 1800, turns: 10, fleets: [red, blue] };

test('§6.1 a fleet costs the points of its ships and commanders, and is refused over budget', () => {
  expect([priceFleet(red), priceFleet(blue), checkFleet(red, design)]).toEqual([18, 14, []]);
  expect(checkFleet(red, { kind: 'fleet', budget: 17 })).toEqual([
    { path: 'fleet', message: 'costs 18 points, which is 1 over the budget of 17 (6.1)' },
  ]);
  expect(() => designScenario({ ...design, budget: 17 })).toThrow(/design.fleets\[0\]: costs 18 points/);
  expect(() => priceFleet({ ...red, ships: ['nonesuch'] })).toThrow(InvalidDataError);
});

test('§6.1.1 a fleet needs a commander, and a larger battle gets more sheets', () => {
  expect(() => designScenario({ ...design, fleets: [{ ...red, commanders: [] }, blue] })).toThrow(
    /at least one commander/,
  );
  expect([designScenario(design).map.columns, designScenario({ ...design, sheets: 3 }).map.columns]).toEqual([34, 102]);
});
