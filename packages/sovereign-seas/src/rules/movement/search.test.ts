import { describe, expect, it } from 'vitest';
import { game } from '../../testing/plain-counters.js';
import { asked, events, offers, refused } from '../../testing/readings.js';
import { en, eu, meeting, picks, play, toMove } from '../../testing/shortcuts.js';
import type { State } from '../index.js';

const sail = (n = 1) => en.sail({ squadron: `england-${n}` });
const idle = [['toulon', '']] as const;
const seen = (state: State) => game.viewFor(state, 'europe');

describe('what a search shows', () => {
  const meeting = (english: string, french: string) =>
    play(toMove({ england: [['nore', english]], europe: [['north-sea', french], ...idle] }), sail());
  const picks = (england: 'fight' | 'avoid', europe: 'fight' | 'avoid') => [
    en.search({ choice: england }),
    eu.search({ choice: europe }),
  ];

  it('§6.5 both picks, both totals and the result, but only one’s own leader and ships', () => {
    const state = play(meeting('e1:E3 e2', 'f1:F1'), picks('fight', 'avoid'), { search: [6, 1, 1, 1] });
    expect(seen(state).events).toMatchObject([
      { type: 'searchChosen', area: 'north-sea', choices: { england: 'fight', europe: 'avoid' }, reveals: true },
      { type: 'searchRolled', side: 'england', roll: { total: 11, modifiers: [{ reason: 'undisclosed', value: 5 }] } },
      { type: 'searchRolled', side: 'europe', roll: { total: 5, modifiers: [{ value: 1 }, { value: 1 }] } },
      { type: 'searchEnded', area: 'north-sea', result: 'fight' },
    ]);
  });
});

describe('search', () => {
  const sail = en.sail({ squadron: 'england-1' });

  it('§6.5 both sides pick in secret on meeting at sea, and never for a squadron in port', () => {
    expect(asked(meeting())).toBe('england:search europe:search');
    const byBrest = play(toMove({ england: [['portsmouth', 'e1:E3']], europe: [['brest', 'f1:F1']] }), [
      sail,
      en.move({ area: 'bay-of-biscay' }),
    ]);
    expect(asked(byBrest)).toBe('england:move');
  });

  it('§6.5 two Fights end the move under a Battle marker, with no dice', () => {
    const state = play(meeting(), picks('fight', 'fight'));
    expect([state.battles, asked(state)]).toEqual([['english-channel'], 'europe:orders']);
  });

  it('§6.5 after two Avoids the mover may enter port or go on, but not stay', () => {
    const state = play(meeting(), picks('avoid', 'avoid'));
    expect(refused(state, en.stop())).toBe('CANNOT_STAY');
    expect(refused(state, en.joinBattle())).toBe('NO_BATTLE_TO_JOIN');
    expect(refused(state, en.runForPort({ port: 'nore' }))).toBe('NEED_NOT_RUN');
    expect(offers(state, 'england', 'enterPort', 'port')).toEqual(['portsmouth']);
  });

  it('§6.5 the total is leader + ships + 3 for each frigate, with one die to fight and three to avoid', () => {
    const frigates = { england: ['english-channel', 'english-channel', 'azores'], europe: ['english-channel'] };
    const start = meeting(undefined, undefined, { frigates });
    const found = play(start, picks('fight', 'avoid'), { search: [2, 3, 3, 1] });
    expect(events(found, 'searchRolled').map(({ roll }) => roll.total)).toEqual([3 + 3 + 6 + 2, 1 + 2 + 3 + 7]);
    expect(found.battles).toEqual(['english-channel']);
    expect(play(start, picks('fight', 'avoid'), { search: [2, 3, 3, 3] }).battles).toEqual([]);
  });

  it('§6.5 a tie is rolled again', () => {
    const state = play(meeting(), picks('fight', 'avoid'), { search: [1, 1, 1, 2, 1, 6, 6, 6] });
    expect(events(state, 'searchRolled').map(({ roll }) => roll.total)).toEqual([7, 7, 7, 21]);
  });

  it('§6.1 a squadron that comes back to an enemy it has missed searches again', () => {
    const back = play(meeting('e1:E4'), [
      ...picks('avoid', 'avoid'),
      en.move({ area: 'north-sea' }),
      en.move({ area: 'english-channel' }),
    ]);
    expect(asked(back)).toBe('england:search europe:search');
    expect(play(back, picks('fight', 'fight')).battles).toEqual(['english-channel']);
  });
});
