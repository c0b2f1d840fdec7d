import { describe, expect, it } from 'vitest';
import { reachableAreas } from '../../index.js';
import type { State } from '../../rules/index.js';
import { game, pack } from '../../testing/plain-counters.js';
import { asked } from '../../testing/readings.js';
import { en, play, toMove } from '../../testing/shortcuts.js';

const reach = (state: State) => reachableAreas(game.viewFor(state, 'england'), 'england-1', pack);
const to = (state: State, area: string) => reach(state).find((it) => it.area === area);

describe('reachableAreas', () => {
  const start = toMove({ england: [['portsmouth', 'e1:E2']] });

  it('§6.1 gives routes and costs within the allowance', () => {
    expect(['west-indies', 'western-med', 'bay-of-bengal'].map((area) => to(start, area)?.cost)).toEqual([
      1,
      2,
      undefined,
    ]);
    expect(to(start, 'western-med')).toMatchObject({
      route: ['english-channel', 'bay-of-biscay', 'iberian-basin', 'western-med'],
      ports: ['cartagena', 'minorca'],
    });
  });

  it('§6.1 every route can be sailed at its cost, from port and in the middle of a move', () => {
    const underWay = play(start, [en.sail({ squadron: 'england-1' }), en.move({ area: 'bay-of-biscay' })]);
    for (const [state, points] of [
      [start, 2],
      [underWay, 1],
    ] as const) {
      expect(reach(state).length).toBeGreaterThan(10);
      for (const { area, cost, actions } of reach(state)) {
        const { move } = game.applyActions(state, actions);
        expect([move?.route.at(-1), move?.pointsLeft]).toEqual([area, points - cost]);
      }
    }
  });

  it('§6.5 goes round an enemy if it can, and otherwise stops its actions at the search', () => {
    const state = toMove({
      england: [['portsmouth', 'e1:E2']],
      europe: [
        ['bay-of-biscay', ''],
        ['north-sea', ''],
      ],
    });
    expect(to(state, 'iceland-basin')).toMatchObject({ searches: ['north-sea'], cost: 1 });
    expect(asked(game.applyActions(state, to(state, 'canaries')?.actions ?? []))).toBe('england:search europe:search');
    const round = toMove({ england: [['plymouth', 'e1:E2']], europe: [['bay-of-biscay', '']] });
    expect(to(round, 'iberian-basin')).toMatchObject({
      route: ['western-approaches', 'azores', 'iberian-basin'],
      searches: [],
    });
  });

  it('§11.A1 is empty once the move has ended', () => {
    const state = toMove({ options: { onStation: true }, england: [['portsmouth', 'e1:E2']] });
    expect(reach(play(state, [en.sail({ squadron: 'england-1' }), en.stop()]))).toEqual([]);
  });

  it('is empty for a squadron that cannot sail, and refuses a spectator or the wrong pack', () => {
    expect(reach(toMove({ england: [['portsmouth', 'e1']] }))).toEqual([]);
    expect(() => reachableAreas(game.viewFor(start, null), 'england-1', pack)).toThrow(/a player's view/);
    expect(() => reachableAreas(game.viewFor(start, 'england'), 'england-1')).toThrow(/pass that game's engine.pack/);
  });
});
