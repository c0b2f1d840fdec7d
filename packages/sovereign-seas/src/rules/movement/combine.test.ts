import { describe, expect, it } from 'vitest';
import { events, fleet, refused } from '../../testing/readings.js';
import { en, play, toMove } from '../../testing/shortcuts.js';

const sail = (n = 1) => en.sail({ squadron: `england-${n}` });
const idle = [['toulon', '']] as const;
const first = { squadron: 'england-1' };
const via = (...areas: string[]) => areas.map((area) => en.move({ area }));

describe('combining', () => {
  const meet = (arriving: string, friend: string, more = {}) =>
    play(
      toMove({
        england: [
          ['nore', arriving],
          ['north-sea', friend, more],
        ],
        europe: idle,
      }),
      sail(),
    );

  it('§6.1 the marker that was there keeps its number', () => {
    const state = play(meet('e1:E3', 'e2:E1', { voyages: 2 }), en.stop());
    expect(state.forces.england.squadrons).toMatchObject([{ id: 'england-1', token: 2, voyages: 2 }]);
    expect(events(state, 'combined')).toMatchObject([{ side: 'england', token: 1, into: 2, area: 'north-sea' }]);
  });

  it('§6.1 §11.A1 an On Station marker leaves play with the squadron that is absorbed', () => {
    const keepsStation = (arriving: string, friend: string) =>
      play(meet(arriving, friend, { onStation: true }), [en.stop(), en.done()]).forces.england.squadrons[0]?.onStation;
    expect([keepsStation('e1:E3', ''), keepsStation('e1:E3', 'e2:E1'), keepsStation('e1:E1', 'e2:E3')]).toEqual([
      false,
      false,
      true,
    ]);
  });

  it('§6.1 §6.61 a squadron with ships outlasts a decoy, whatever its leader', () => {
    const survivor = (a: string, b: string) => play(meet(a, b), en.stop()).forces.england.squadrons.map(({ id }) => id);
    expect([survivor('e1:E0', ''), survivor('', 'e1:E1'), survivor('', 'e1')]).toEqual([
      ['england-1'],
      ['england-2'],
      ['england-2'],
    ]);
  });
});

describe('moving', () => {
  it('§6.1 §3.6 stopping with a friend combines under the better leader; passing through does not', () => {
    const state = play(
      toMove({
        england: [
          ['portsmouth', 'e1:E3'],
          ['english-channel', 'e2:E2'],
        ],
        europe: idle,
      }),
      en.sail(first),
    );
    const combined = play(state, en.stop());
    expect(fleet(combined, 'england')).toEqual(['english-channel: e1:E3 e2:E2']);
    expect(combined.forces.england.squadrons[0]?.id).toBe('england-1');
    expect(fleet(play(state, [...via('north-sea'), en.stop()]), 'england')).toHaveLength(2);
  });

  it('§6.1 between equal leaders the owner picks the squadron that stays', () => {
    const state = play(
      toMove({
        england: [
          ['portsmouth', 'e1:E2'],
          ['english-channel', 'e2:E2b'],
        ],
        europe: idle,
      }),
      en.sail(first),
    );
    expect(refused(state, en.stop())).toBe('CHOOSE_SURVIVOR');
    expect(fleet(play(state, en.stop({ keep: 'england-1' })), 'england')).toEqual(['english-channel: e1:E2 e2:E2b']);
    expect(fleet(play(state, en.stop({ keep: 'england-2' })), 'england')).toEqual(['english-channel: e2:E2b e1:E2']);
  });
});
