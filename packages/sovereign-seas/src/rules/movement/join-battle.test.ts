import { describe, expect, it } from 'vitest';
import { game } from '../../testing/plain-counters.js';
import { events, fleet, refused } from '../../testing/readings.js';
import { en, play, toMove } from '../../testing/shortcuts.js';
import type { State } from '../index.js';

const sail = (n = 1) => en.sail({ squadron: `england-${n}` });
const idle = [['toulon', '']] as const;
const seen = (state: State) => game.viewFor(state, 'europe');

describe('combining', () => {
  it('§6.5 the owner picks the senior of equal leaders when he joins a battle, too', () => {
    const state = play(
      toMove({
        england: [
          ['nore', 'e1:E2'],
          ['north-sea', 'e2:E2b'],
        ],
        europe: [['north-sea', 'f1'], ...idle],
      }),
      sail(),
    );
    expect(refused(state, en.joinBattle())).toBe('CHOOSE_SURVIVOR');
    const joined = play(state, en.joinBattle({ keep: 'england-1' }), { joinBattle: [3] });
    expect(fleet(joined, 'england')).toEqual(['north-sea: e1:E2 e2:E2b']);
    expect(events(seen(joined), 'joinRolled')).toMatchObject([
      {
        side: 'england',
        token: 1,
        area: 'north-sea',
        joined: true,
        roll: { modifiers: [{ reason: 'undisclosed', value: 4 }] },
      },
    ]);
  });
});

describe('joining a battle', () => {
  const sail = en.sail({ squadron: 'england-1' });
  const arriving = play(
    toMove({
      england: [
        ['portsmouth', 'e1:E3'],
        ['english-channel', 'e2:E2'],
      ],
      europe: [
        ['english-channel', 'f1:F1'],
        ['toulon', ''],
      ],
    }),
    sail,
  );

  it('§6.5 there is no new search: a die and both senior ratings must make 7', () => {
    expect(fleet(play(arriving, en.joinBattle(), { joinBattle: [2] }), 'england')).toEqual([
      'english-channel: e1:E3 e2:E2',
    ]);
    const failed = play(arriving, en.joinBattle(), { joinBattle: [1] });
    expect([refused(failed, en.joinBattle()), refused(failed, en.stop())]).toEqual([
      'NO_BATTLE_TO_JOIN',
      'CANNOT_STAY',
    ]);
  });

  it('§6.5 each entry into the area gives a new roll', () => {
    const round = [en.move({ area: 'north-sea' }), en.move({ area: 'english-channel' })];
    expect(refused(play(arriving, round), en.joinBattle())).toBeNull();
    expect(refused(play(arriving, [en.joinBattle(), ...round], { joinBattle: [1] }), en.joinBattle())).toBeNull();
  });
});
