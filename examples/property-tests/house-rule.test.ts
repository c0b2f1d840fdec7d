// A house rule with a slip in it. The property catches the slip, and fast-check shrinks it to a few actions.
import { overridePack } from 'age-of-sail/core';
import { checkConformance, reachableStates } from 'age-of-sail/core/testing';
import { createEngine, defaultPack, engine } from 'age-of-sail/flying-colors';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';

// It was meant to make ships a little handier on a reach, but gives them 9 movement points where 6 was meant.
const handyShips = createEngine(
  overridePack(defaultPack, {
    id: 'handy-ships',
    movement: { source: { kind: 'reconstructed', note: 'A house rule.' }, reaching: { plain: 9, full: 10 } },
  }),
);

// Under the printed rules, the best that a ship of the line can do is 8, reaching under full sail (3.6.3).
const nobodyOutsailsAReach = (rules) =>
  fc.property(
    reachableStates(rules, { scenarios: ['cape-ortugal'] }),
    ({ state }) => (state.activation?.allowance ?? 0) <= 8,
  );
const settings = { seed: 1805, numRuns: 60 };

test('the property holds for the default pack', () => {
  expect(fc.check(nobodyOutsailsAReach(engine), settings).failed).toBe(false);
});

test('the house rule is caught, and the failure is short enough to paste into a test', () => {
  const { counterexample } = fc.check(nobodyOutsailsAReach(handyShips), settings);
  const [{ setup, actions }] = counterexample;
  expect(actions.length).toBeLessThan(25);
  expect(handyShips.applyActions(handyShips.createGame(setup), actions).activation.allowance).toBeGreaterThan(8);
  expect(fc.stringify(counterexample[0])).toMatch(/^applyActions\(createGame\(/);
});

test('wrong as it is, the pack still keeps the nine promises', () => {
  expect(checkConformance(handyShips, { scenarios: ['cape-ortugal'], turnLimit: 2 })).toMatchObject({
    games: 3,
    finished: 3,
  });
});
