import { describe, expect, it } from 'vitest';
import { searchOdds } from '../../index.js';
import type { State } from '../../rules/index.js';
import { game, pack } from '../../testing/plain-counters.js';
import { eu, play, toMove } from '../../testing/shortcuts.js';

describe('searchOdds', () => {
  const meeting = (ships: string) =>
    play(
      toMove(
        {
          england: [['bay-of-biscay', ships, { onStation: true }]],
          europe: [['brest', 'f1:F2 f2']],
          frigates: { england: ['bay-of-biscay', 'azores'], europe: ['bay-of-biscay'] },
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
