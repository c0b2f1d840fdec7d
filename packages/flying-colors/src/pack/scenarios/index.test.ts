import { reconstructedParts } from '@age-of-sail/core';
import { expect, test } from 'vitest';
import { engine } from '../../game.js';
import { optionIdSchema } from '../../model/options.js';
import { SCENARIO_IDS } from './index.js';

const start = (scenario: unknown) => engine.createGame({ scenario, seed: 'test' });

test.each([
  ['trafalgar', 27, 157, 33, 203],
  ['cape-ortugal', 3, 18, 4, 25],
  ['el-ferrol', 5, 29, 6, 41],
  ['cape-henry', 8, 37, 8, 37],
  ['minorca', 13, 54, 12, 57],
  ['cape-st-vincent', 15, 87, 25, 150],
  ['nile', 14, 68, 13, 84],
  ['bec-du-raz', 1, 6, 1, 6],
  ['goza-de-candia', 1, 3, 1, 6],
])('%s has %i British ships of %i points against %i of %i', (id, ...expected) => {
  const { sides, ships } = start(id);
  const fleets = sides.map((side) => ships.filter((it) => it.side === side.id));
  expect(fleets.flatMap((fleet) => [fleet.length, fleet.reduce((sum, it) => sum + it.counter.points, 0)])).toEqual(
    expected,
  );
});

test.each([
  ['virginia-capes', 19, 24],
  ['frigate-bay', 22, 25],
  ['may-28', 26, 27],
  ['may-29', 25, 26],
  ['glorious-first-of-june', 25, 27],
  ['camperdown', 16, 16],
  ['copenhagen', 15, 13],
  ['algeciras', 6, 3],
  ['gut-of-gibraltar', 5, 10],
  ['cape-finisterre', 15, 20],
])('%s has %i ships against %i', (id, ...expected) => {
  const { sides, ships } = start(id);
  expect(sides.map((side) => ships.filter((it) => it.side === side.id && it.counter.kind === 'ship').length)).toEqual(
    expected,
  );
});

test('the default pack is valid, and every deployment is marked as reconstructed', () => {
  const marked = reconstructedParts(engine.createEngine(engine.defaultPack).pack).map(({ id }) => id);
  expect(marked).toEqual(expect.arrayContaining(engine.scenarios.map(({ id }) => id)));
});

test("the type of a scenario's id lists the pack's scenarios, and a scenario may name every option", () => {
  expect(engine.scenarios.map(({ id }) => id)).toEqual(SCENARIO_IDS);
  expect(optionIdSchema.options.toSorted()).toEqual(engine.optionalRules.map(({ id }) => id).sort());
});
