import { measureCoverage } from '@age-of-sail/core/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { engine } from '../index.js';
import { position, positions } from './index.js';
import { MOMENTS } from './timings.js';

const sample = (constraints, numRuns) => fc.sample(positions(constraints), { seed: 1, numRuns });

test.each(Object.keys(MOMENTS))('positions at %s are what their layouts say, and load again', (at) => {
  for (const { layout, state } of sample({ at }, 3)) {
    expect(layout.at).toBe(at);
    expect(position(layout)).toStrictEqual(state);
    expect(engine.loadGame(engine.saveGame(state))).toStrictEqual(state);
  }
});

test('they keep to their constraints', () => {
  const fixed = { at: 'signals', scenario: 'trafalgar', date: 25, off: 'cadiz', side: 'allied', options: {} };
  for (const { layout, state } of sample({ ...fixed, maxShips: 4 }, 20)) {
    expect(state).toMatchObject({ turn: 6, battle: { port: 'cadiz', active: 'allied' } });
    expect([state.options, layout.ships.length <= 4]).toEqual([{}, true]);
  }
  for (const { state } of sample({ at: 'signals', ships: [{ id: 'gb-mars' }, { id: 'fr-pluton' }] }, 5))
    expect([state.blocks.british, state.blocks.allied]).toMatchObject([
      [{ ships: [{ id: 'gb-mars' }] }],
      [{ ships: [{ id: 'fr-pluton' }] }],
    ]);
  for (const { state } of sample({ turn: 3, at: ['move', 'raids', 'outfit'] }, 20)) expect(state.turn).toBe(3);
});

test('they reach nine in ten of the kinds of decision and of the events', () => {
  const { decisions, events } = measureCoverage(engine, positions());
  expect(Math.min(decisions.share, events.share)).toBeGreaterThanOrEqual(0.9);
}, 120_000);

test('a planted fault shrinks to the fewest pieces and the least damage, and prints as code', () => {
  const noDamagedShipInBattle = fc.property(positions(), ({ state: { battle, blocks } }) => {
    const engaged = [...blocks.british, ...blocks.allied].filter(({ id, side }) =>
      battle?.lines[side].blocks.includes(id),
    );
    return engaged.every(({ ships }) => ships.every(({ condition }) => condition === 'sound'));
  });
  const [found] = fc.check(noDamagedShipInBattle, { seed: 1 }).counterexample;
  const { ships, blocks = [], admirals = [] } = found.layout;
  expect([ships.length, blocks.length + admirals.length <= 2]).toEqual([2, true]);
  expect(ships.flatMap(({ damage }) => damage || [])).toEqual([1]);
  expect(new Function('position', `return ${fc.stringify(found)}`)(position)).toEqual(found.state);
});
