import { InvalidDataError } from '@age-of-sail/core';
import { describe, expect, it } from 'vitest';
import {
  battleLineActions,
  battleLines,
  chartOf,
  reachableAreas,
  reorganizationActions,
  reorganizationSoFar,
  searchOdds,
} from '../../index.js';
import { game, pack } from '../../testing/plain-counters.js';
import { battle, toMove } from '../../testing/shortcuts.js';

const state = toMove({ england: [['nore', 'e1:E2']] });
const view = game.viewFor(state, 'england');
const withPack = {
  chartOf: (seen, box) => chartOf(seen, box),
  reachableAreas: (seen, box) => reachableAreas(seen, 'england-1', box),
  reorganizationSoFar: (seen, box) => reorganizationSoFar(seen, box),
  reorganizationActions: (seen, box) => reorganizationActions(seen, { squadrons: [] }, box),
  searchOdds: (seen, box) => searchOdds(seen, 3, box),
  battleLines: (seen, box) => battleLines(seen, box),
};

describe('a helper', () => {
  const plan = (given) => () => reorganizationActions(view, given, pack);
  const lines = game.viewFor(battle('e1+1 e2+1', 'f1'), 'england');

  it.each(Object.entries(withPack))('%s uses only the pack that the view was played with', (_name, helper) => {
    const altered = { ...pack, named: { ...pack.named, baltic: 'north-sea' } };
    expect(() => helper(view, pack)).not.toThrow();
    for (const other of [undefined, altered, null]) expect(() => helper(view, other)).toThrow(/^pack: /);
  });

  it.each(Object.entries({ ...withPack, battleLineActions: (seen) => battleLineActions(seen, []) }))(
    '%s refuses what is not a view',
    (_name, helper) => {
      for (const junk of [null, undefined, 7, {}, state, { pack: view.pack, pending: [] }])
        expect(() => helper(junk, pack)).toThrow(InvalidDataError);
    },
  );

  it.each([
    [() => reachableAreas(view, 'England-1', pack), /squadron.*England-1/],
    [() => reachableAreas(view, 'france-1', pack), /squadron.*france-1/],
    [() => reachableAreas(view, null, pack), /squadron/],
    [plan(null), /plan/],
    [plan({ squadrons: [{ id: 'england-1' }] }), /plan\.squadrons\[0\]\.ships/],
    [plan({ squadrons: [{ id: 'england-1', port: 'Nore', ships: [] }] }), /port.*Nore/],
    [plan({ squadrons: [{ id: 'england-1', ships: [{ id: 'e1', leader: 'e2' }] }] }), /leader.*e2/],
    [plan({ squadrons: [], reserves: { E1: 'nore' } }), /reserves\.E1/],
    [() => battleLineActions(lines, ['E2']), /order\[0\].*E2/],
    [() => battleLineActions(lines, null), /order/],
    [() => searchOdds(view, null, pack), /enemyStrength/],
  ])('refuses a wrong argument by name (%#)', (call, cause) => {
    expect(call).toThrow(InvalidDataError);
    expect(call).toThrow(cause);
  });

  it('hands out nothing through which a later answer can be changed', () => {
    const before = JSON.stringify(chartOf(view, game.pack));
    const [{ exits }] = chartOf(view, game.pack).areas;
    Reflect.set(exits[0], 'cost', 9);
    Reflect.set(exits, 'length', 0);
    expect(JSON.stringify(chartOf(view, game.pack))).toBe(before);
  });
});
