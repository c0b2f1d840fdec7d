import { measureCoverage } from '@age-of-sail/core/testing';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { engine } from '../game.js';
import { position, positions } from './index.js';

const sample = (constraints, numRuns = 40) => fc.sample(positions(constraints), { seed: 1812, numRuns });

test('a generated layout is a well-formed one, which gives its state again', () => {
  for (const { layout, state } of sample({}, 150)) expect(position(layout)).toEqual(state);
});

test('samples and a little play reach nine in ten of the decisions and events', () => {
  const { decisions, events } = measureCoverage(engine, positions(), { samples: 400 });
  expect(Math.min(decisions.share, events.share)).toBeGreaterThanOrEqual(0.9);
});

test('what is fixed is kept', () => {
  expect(new Set(sample({ maxShips: 2 }).map(({ state }) => state.ships.length))).toEqual(new Set([2]));
  for (const { state } of sample({ scenario: 'constitution-v-java', at: 'fire', wind: 3 })) {
    expect(state).toMatchObject({ wind: 3, phase: 'impulses', ships: [{ id: 'constitution' }, { id: 'java' }] });
  }
  for (const { state } of sample({ at: 'crew', hands: { french: ['smart-helm'] } }))
    expect(state.sides.flatMap(({ hand }) => hand)).toEqual(['smart-helm']);
});

test('a false property shrinks to two ships and one track of damage, and prints as code', () => {
  const neverDismasted = fc.property(positions({ maxShips: 6 }), ({ state }) =>
    state.ships.every(({ rigging }) => rigging > 0),
  );
  const {
    counterexample: [smallest],
  } = fc.check(neverDismasted, { seed: 1812 });
  expect(smallest.layout.ships).toHaveLength(2);
  expect(smallest.layout.ships.flatMap(({ damage = {} }) => Object.keys(damage))).toEqual(['rigging']);
  expect(fc.stringify(smallest)).toContain(`position(${JSON.stringify(smallest.layout)})`);
});
