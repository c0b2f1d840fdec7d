import { describe, expect, it } from 'vitest';
import { refused } from '../../testing/readings.js';
import { en, play, toMove } from '../../testing/shortcuts.js';

const first = { squadron: 'england-1' };

describe('moving', () => {
  it('§6.4 §6.6 a squadron needs a leader, and one for every stack of sixteen', () => {
    const sails = (ships: string) => refused(toMove({ england: [['portsmouth', ships]] }), en.sail(first));
    expect(sails('e1 e2')).toBe('NO_LEADER');
    expect(sails('e1..e15 e16:E1')).toBeNull();
    expect(sails('e1:E5 e2..e17')).toBe('TOO_FEW_LEADERS');
    expect(sails('e1:E5 e2..e16 e17:E1 e18..e32')).toBeNull();
    expect(sails('e1:E5 e2:E1 e3..e18')).toBe('TOO_FEW_LEADERS');
  });

  it('§6.61 a decoy moves as if under a leader rated 2', () => {
    expect(play(toMove({ england: [['portsmouth', '']] }), en.sail(first)).move?.pointsLeft).toBe(2);
  });
});
