import { describe, expect, it } from 'vitest';
import { game } from '../../testing/plain-counters.js';
import { asked, drawnBy, rolled } from '../../testing/readings.js';
import { ashore, demobilizing, draw } from '../../testing/shortcuts.js';
import type { State } from '../index.js';

const navy = (state: State, nation: string) => game.viewFor(state, null).navies.find((it) => it.nation === nation);

describe('drawing', () => {
  it('§4.A §5.0 §5.1 §5.2 after demobilizing, a short base is made good and new forces are added', () => {
    const state = draw(demobilizing({ reserves: { portsmouth: 'e1..e10', brest: 'f1' }, leaders: ashore('E1') }));
    expect(drawnBy(state, 'england')).toMatchObject({ ships: 5 + 15 + rolled(state, 'england'), leaders: 3 + 5 });
    expect(asked(state)).toBe('england:reorganize europe:reorganize');
  });

  it('§10.1.2 France rolls two dice for new ships with Louisburg, and one without', () => {
    expect(drawnBy(draw(demobilizing({})), 'france')?.roll.dice).toHaveLength(2);
    expect(drawnBy(draw(demobilizing({ ports: { louisburg: 'destroyed' } })), 'france')?.roll.dice).toHaveLength(1);
  });

  it.each([
    ['seven-years-war', 1762, { england: [30, 1, 9], france: [20, 2, 7], spain: [10, 1, 3] }],
    ['maritime-war', 1781, { england: [35, 2, 9], france: [20, 1, 8], spain: [25, 1, 5], netherlands: [5, 1, 2] }],
    ['napoleonic-wars', 1796, { england: [35, 3, 10], france: [35, 1, 8], spain: [25, 1, 6], netherlands: [5, 1, 3] }],
  ])('§10.1 §10.2 §10.3 the forces of %s, as ships, dice and leaders', (scenario, year, expected) => {
    const state = draw(demobilizing({ scenario, year }));
    const found = state.active.map((nation) => [
      nation,
      [
        (navy(state, nation)?.ships ?? 0) - rolled(state, nation),
        drawnBy(state, nation)?.roll.dice.length,
        navy(state, nation)?.leaders,
      ],
    ]);
    expect(Object.fromEntries(found)).toEqual(expected);
  });
});
