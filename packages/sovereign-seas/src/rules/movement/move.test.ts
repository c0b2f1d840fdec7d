import { describe, expect, it } from 'vitest';
import { game } from '../../testing/plain-counters.js';
import { events, fleet, refused } from '../../testing/readings.js';
import { en, play, toMove } from '../../testing/shortcuts.js';
import type { State } from '../index.js';

const sail = (n = 1) => en.sail({ squadron: `england-${n}` });
const idle = [['toulon', '']] as const;
const seen = (state: State) => game.viewFor(state, 'europe');
const first = { squadron: 'england-1' };
const via = (...areas: string[]) => areas.map((area) => en.move({ area }));

describe('a marker under way', () => {
  it('§6.1 its route, each cost and its end are public', () => {
    const start = toMove({ england: [['portsmouth', 'e1:E3']], europe: idle });
    const marker = { side: 'england', token: 1 };
    expect(seen(play(start, [sail(), en.move({ area: 'western-approaches' }), en.stop()])).events).toMatchObject([
      { type: 'sailed', ...marker, port: 'portsmouth', area: 'english-channel' },
      { type: 'moved', ...marker, from: 'english-channel', area: 'western-approaches', cost: 2 },
      { type: 'stopped', ...marker, area: 'western-approaches' },
    ]);
    expect(events(play(start, [sail(), en.enterPort({ port: 'portsmouth' })]), 'enteredPort')).toMatchObject([
      { ...marker, rule: '6.1', port: 'portsmouth' },
    ]);
  });
});

describe('moving', () => {
  it('§6.1 costs 0 out of port and with the wind, 1 without a wind and 2 against it', () => {
    const out = play(toMove({ england: [['portsmouth', 'e1:E3']] }), en.sail(first));
    const left = (...areas: string[]) => play(out, via(...areas)).move?.pointsLeft;
    expect([out.move?.pointsLeft, left('north-sea'), left('bay-of-biscay'), left('western-approaches')]).toEqual([
      3, 3, 2, 1,
    ]);
  });

  it('§6.1 the allowance is the best rating, not the sum, and is a budget for the whole move', () => {
    const state = play(toMove({ england: [['portsmouth', 'e1:E2 e2:E1']] }), [en.sail(first), ...via('bay-of-biscay')]);
    expect(refused(state, en.move({ area: 'western-approaches' }))).toBe('NOT_ENOUGH_POINTS');
    expect(refused(state, en.move({ area: 'english-channel' }))).toBeNull();
    expect(refused(state, en.move({ area: 'baltic-sea' }))).toBe('NOT_ADJACENT');
    expect(refused(state, en.move({ area: 'narnia' }))).toBe('UNKNOWN_AREA');
  });

  it('§6.1 entering a port is free, and only from its own area', () => {
    const state = play(toMove({ england: [['portsmouth', 'e1:E0']], europe: idle }), [
      en.sail(first),
      ...via('north-sea'),
    ]);
    expect(refused(state, en.enterPort({ port: 'plymouth' }))).toBe('PORT_ELSEWHERE');
    expect(fleet(play(state, en.enterPort({ port: 'nore' })), 'england')).toEqual(['nore: e1:E0']);
  });
});
