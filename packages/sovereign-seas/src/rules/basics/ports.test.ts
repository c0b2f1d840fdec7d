import { describe, expect, it } from 'vitest';
import { offers, refused } from '../../testing/readings.js';
import { en, play, type Sketch, toMove } from '../../testing/shortcuts.js';

const sail = (n = 1) => en.sail({ squadron: `england-${n}` });
const first = { squadron: 'england-1' };
const idle = [['toulon', '']] as const;

describe('a marker under way', () => {
  it('§6.22 one ship that began in a neutral port bars her whole squadron from them, and no other', () => {
    const enters = (beganNeutral: string[]) =>
      refused(
        play(toMove({ england: [['gibraltar', 'e1:E2 e2']], reserves: { nore: 'e3' }, beganNeutral }), sail()),
        en.enterPort({ port: 'lisbon' }),
      );
    expect([enters(['e2']), enters(['e3'])]).toEqual(['NEUTRAL_PORT_AGAIN', null]);
  });
});

describe('ports', () => {
  const offLisbon = (more: Sketch = {}, ships = 'e1:E2') =>
    play(toMove({ europe: idle, ...more, england: [['gibraltar', ships], ...(more.england ?? [])] }), en.sail(first));

  it('§6.2 §10.1.1 a squadron may enter its own ports and neutral ones, but not the enemy’s', () => {
    expect(offers(offLisbon(), 'england', 'enterPort', 'port')).toEqual(['cadiz', 'gibraltar', 'lisbon']);
    expect(refused(offLisbon({ year: 1762 }), en.enterPort({ port: 'cadiz' }))).toBe('PORT_HOSTILE');
    expect(refused(offLisbon(), en.enterPort({ port: 'atlantis' }))).toBe('UNKNOWN_PORT');
  });

  it('§6.21 a port takes as many squadrons as its rating, for each player, and decoys do not count', () => {
    const full = [
      ['lisbon', 'e2'],
      ['lisbon', 'e3'],
      ['lisbon', 'e4'],
    ] as const;
    const enter = en.enterPort({ port: 'lisbon' });
    expect(refused(offLisbon({ england: full }), enter)).toBe('PORT_FULL');
    expect(refused(offLisbon({ england: full }, ''), enter)).toBeNull();
    expect(
      refused(offLisbon({ england: [...full.slice(1), ['lisbon', '']], europe: [['lisbon', 'f1']] }), enter),
    ).toBeNull();
  });

  it('§6.22 ships that begin in a neutral port must leave, and may enter no neutral port', () => {
    const state = toMove({ england: [['lisbon', 'e1:E2']], beganNeutral: ['e1'] });
    expect(refused(state, en.pass())).toBe('MUST_LEAVE_NEUTRAL');
    const out = play(state, en.sail(first));
    expect(offers(out, 'england', 'enterPort', 'port')).toEqual(['gibraltar']);
    expect(refused(out, en.enterPort({ port: 'cadiz' }))).toBe('NEUTRAL_PORT_AGAIN');
  });
});
