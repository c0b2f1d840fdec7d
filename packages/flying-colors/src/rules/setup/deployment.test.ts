import { hexDistance } from '@age-of-sail/core';
import { expect, test } from 'vitest';
import { designScenario } from '../../index.js';
import type { ScenarioDesign } from '../../pack/scenarios/design.js';
import { flag } from '../../testing/battles.js';
import { position } from '../../testing/index.js';
import { Table } from '../../testing/shortcuts.js';

const CENTRE = { q: 0, r: 0 };

const start = (scenario: object | string, options = {}) =>
  new Table(position({ scenario, at: 'setUp', dice: 'manual', options }));

const berths = (t: Table) => t.offers('deploy').map((it) => it.at);
const red = { id: 'red', name: 'Red', ships: ['victory', 'hero'], commanders: [flag('victory', 'able')] };

const blue = {
  id: 'blue',
  name: 'Blue',
  ships: ['orient', { id: 'new', counter: 'frigate', nation: 'french' }],
  commanders: [flag('orient')],
};

const design: ScenarioDesign = { kind: 'fleet', budget: 18, year: 1800, turns: 10, fleets: [red, blue] };

test('§6.1.1 the loser deploys in the middle, the winner at an edge; then the wind is rolled, and the winner starts', () => {
  const t = start(designScenario(design)).settle({ audacity: [9, 0] });
  expect([t.asked.player, Math.max(...berths(t).map((hex) => hexDistance(hex, CENTRE)))]).toEqual(['blue', 12]);
  t.sail('deploy', 'face', 'deploy', 'face').do('chooseEdge', { player: 'red', edge: 'west' });
  expect(berths(t)[0].q).toBe(-17);
  t.sail('deploy', 'face', 'deploy').do('face', {}, { firstWind: [0, 7, 4] });
  expect([t.state.windTowards, t.idleUntil('activate').all('rolledOff'), t.asked.player]).toEqual([4, [], 'red']);
});
