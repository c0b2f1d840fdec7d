import { describe, expect, it } from 'vitest';
import { chartOf, reachableAreas, searchOdds } from '../index.js';
import { asked, en, eu, game, pack, play, toMove } from '../test-support/stage.js';
import type { State } from '../types.js';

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

describe('searchOdds', () => {
  const meeting = (ships: string) =>
    play(
      toMove(
        {
          england: [['bay-of-biscay', ships, { onStation: true }]],
          europe: [['brest', 'f1:F2 f2']],
          state: { frigates: { england: ['bay-of-biscay', 'azores'], europe: ['bay-of-biscay'] } },
        },
        'europe',
      ),
      eu.sail({ squadron: 'france-1' }),
    );
  const odds = (state: State, player: 'england' | 'europe', guess: number) =>
    searchOdds(game.viewFor(state, player), guess, pack);

  it('§6.5 §11.A1 a lead of 7 makes one die even with three, for whichever side asks', () => {
    // England has 3 + 5 ships + a frigate + the station, and Europe 2 + 2 ships + a frigate.
    const state = meeting('e1:E3 e2..e5');
    expect(odds(state, 'england', 4)).toEqual({ fight: 0.5, avoid: 0 });
    expect(odds(state, 'europe', 8)).toEqual({ fight: 0, avoid: 0.5 });
  });

  it('§6.5 with equal totals one die beats three in 15 falls of 1,296, and ties in 20', () => {
    expect(odds(meeting('e1:E0'), 'england', 4)).toEqual({ fight: 15 / 1276, avoid: 15 / 1276 });
  });

  it('§6.61 a decoy that avoids is never brought to battle; there are no odds outside a search', () => {
    expect(odds(meeting(''), 'england', 30)?.avoid).toBe(0);
    expect(odds(toMove({ england: [['nore', '']] }), 'england', 4)).toBeNull();
    expect(() => odds(meeting(''), 'england', Number.NaN)).toThrow(/enemyStrength/);
  });
});

describe('chartOf', () => {
  it('§6.22 §10.2.2 shows this year’s values and allegiances', () => {
    const { areas, ports } = chartOf(
      game.viewFor(game.createGame({ scenario: 'maritime-war', seed: 's' }), null),
      pack,
    );
    expect(areas.find(({ id }) => id === 'grand-banks')?.vp).toBe(2);
    expect(['brest', 'cadiz', 'nore'].map((port) => ports.find(({ id }) => id === port))).toMatchObject([
      { side: 'europe' },
      { owner: 'spain', side: null },
      { side: 'england' },
    ]);
  });
});
