import { expect, test } from 'vitest';
import { designScenario } from '../../index.js';
import type { ScenarioDesign } from '../../pack/scenarios/design.js';
import { flag } from '../../testing/battles.js';
import { position } from '../../testing/index.js';
import { Table } from '../../testing/shortcuts.js';

const start = (scenario: object | string, options = {}) =>
  new Table(position({ scenario, at: 'setUp', dice: 'manual', options }));

const red = { id: 'red', name: 'Red', ships: ['victory', 'hero'], commanders: [flag('victory', 'able')] };

const blue = {
  id: 'blue',
  name: 'Blue',
  ships: ['orient', { id: 'new', counter: 'frigate', nation: 'french' }],
  commanders: [flag('orient')],
};

const design: ScenarioDesign = { kind: 'fleet', budget: 18, year: 1800, turns: 10, fleets: [red, blue] };

test('§6.1.1 a roll plus unspent points wins 1 audacity, and a tie is rolled again unmodified', () => {
  const audacity = (rolls = {}) =>
    start(designScenario(design))
      .settle(rolls)
      .state.sides.map((side) => Object.values(side.audacity));
  expect([audacity({ audacity: [5, 2] }), audacity({ audacity: [6, 2, 1, 0] })]).toEqual([
    [[0], [1]],
    [[1], [0]],
  ]);
});

test('§6.1.2 a duel needs equal points, and rolls for the attack and the wind before deploying', () => {
  const duel = (other: string): ScenarioDesign => ({
    kind: 'meeting',
    budget: 6,
    year: 1800,
    fleets: [
      { id: 'red', name: 'Red', ships: ['mars-gb'] },
      { id: 'blue', name: 'Blue', ships: [other] },
    ],
  });
  expect(() => designScenario(duel('lion'))).toThrow(/must cost the same in a duel, not 6 and 4/);
  const t = start(designScenario(duel('hercule'))).settle({ attacker: [2, 7], firstWind: [5] });
  expect([t.asked.player, t.asked.kind, t.state.windTowards]).toEqual(['blue', 'deploy', 5]);
});
