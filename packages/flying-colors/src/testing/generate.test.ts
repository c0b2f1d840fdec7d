import { measureCoverage } from '@age-of-sail/core/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { engine } from '../game.js';
import { position, positions } from './index.js';

const sample = (constraints, numRuns = 60) => fc.sample(positions(constraints), { seed: 1, numRuns });

test('each sample is what its layout says, within the schemas', () => {
  for (const { layout, state } of sample({}, 200)) expect(position(layout)).toStrictEqual(state);
});

test('samples keep their constraints', () => {
  for (const { state } of sample({ at: 'melee', maxShips: 3, options: { grounding: true }, weather: 'calm' })) {
    expect([state.ships.length <= 3, state.options.grounding, state.battle.weather]).toEqual([true, true, 'calm']);
  }
  for (const { state } of sample({ scenario: 'cape-ortugal' }, 20)) expect(state.ships).toHaveLength(7);
  for (const { state } of sample({ ships: [{ id: 'victory' }] }, 20)) expect(state.ships[0].id).toBe('victory');
  for (const { state } of sample({ options: { chaseDuel: true } }, 20)) expect(state.battle.duel).toBe('chase');
});

test('with a little random play they reach nine in ten of the decisions and events', () => {
  const { decisions, events } = measureCoverage(engine, positions());
  expect(Math.min(decisions.share, events.share)).toBeGreaterThanOrEqual(0.9);
});

test('a planted fault shrinks to the fewest ships and the least damage, and prints as code', () => {
  const nobodyIsSlowed = fc.property(positions(), ({ state }) =>
    state.ships.every(({ riggingHits }) => riggingHits < 3),
  );
  const [found] = fc.check(nobodyIsSlowed, { seed: 1 }).counterexample;
  expect(found.layout).toMatchObject({ ships: [{ riggingHits: 3 }] });
  expect(found.state.ships.length + found.state.commanders.length).toBeLessThanOrEqual(4);
  expect(new Function('position', `return ${fc.stringify(found)}`)(position)).toEqual(found.state);
});
