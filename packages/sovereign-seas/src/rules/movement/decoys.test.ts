import { describe, expect, it } from 'vitest';
import { asked, events, fleet, refused } from '../../testing/readings.js';
import { en, eu, meeting, picks, play, toMove } from '../../testing/shortcuts.js';

const sail = (n = 1) => en.sail({ squadron: `england-${n}` });
const idle = [['toulon', '']] as const;

describe('what a search shows', () => {
  const meeting = (english: string, french: string) =>
    play(toMove({ england: [['nore', english]], europe: [['north-sea', french], ...idle] }), sail());
  const picks = (england: 'fight' | 'avoid', europe: 'fight' | 'avoid') => [
    en.search({ choice: england }),
    eu.search({ choice: europe }),
  ];

  it('§6.61 of two decoys, each is removed if the other picks Fight', () => {
    const removed = (...both: Parameters<typeof picks>) =>
      events(play(meeting('', ''), picks(...both)), 'decoyRevealed').map(({ side }) => side);
    expect([removed('fight', 'fight'), removed('fight', 'avoid'), removed('avoid', 'avoid')]).toEqual([
      ['england', 'europe'],
      ['europe'],
      [],
    ]);
  });
});

describe('decoys', () => {
  it('§6.61 a decoy is removed when its opponent picks Fight, and the mover may stay', () => {
    const state = play(meeting(undefined, ''), picks('fight', 'avoid'));
    expect([fleet(state, 'europe'), refused(state, en.stop())]).toEqual([['toulon:'], null]);
  });

  it('§6.61 a moving decoy is removed likewise', () => {
    const state = play(meeting(''), picks('avoid', 'fight'));
    expect([fleet(state, 'england'), asked(state)]).toEqual([[], 'europe:orders']);
  });

  it('§6.61 against Avoid it stays hidden, and searches with a leader rated 2', () => {
    const state = play(meeting('e1:E1', ''), picks('avoid', 'fight'), { search: [1, 1, 1, 4] });
    expect(events(state, 'searchRolled').map(({ roll }) => roll.total)).toEqual([5, 6]);
    expect(state.battles).toEqual(['english-channel']);
    const after = play(state, eu.pass());
    expect(events(after, 'decoyRevealed')).toHaveLength(1);
    expect(fleet(after, 'england')).toEqual(['english-channel: e1:E1']);
  });
});
