import { describe, expect, it } from 'vitest';
import { refused } from '../../testing/readings.js';
import { battle, en, play, toMove } from '../../testing/shortcuts.js';

const sail = (n = 1) => en.sail({ squadron: `england-${n}` });

describe('the Russians', () => {
  const russians = { scenario: 'napoleonic-wars', options: { russians: true } };

  it('§11.O they keep their squadron to European waters, and bring no joint command', () => {
    const out = play(toMove({ ...russians, england: [['nore', 'e1:E4 r1:R1']] }), en.sail({ squadron: 'england-1' }));
    expect(refused(out, en.move({ area: 'iceland-basin' }))).toBe('RUSSIANS_CONFINED');
    expect(refused(play(out, en.stop()), en.returnSquadron({ squadron: 'england-1', port: 'halifax' }))).toBe(
      'RUSSIANS_CONFINED',
    );
    const fought = play(battle('e1 r1', 'f1', russians, 'western-med'), en.engage(), {
      broadside: [1, 6, 1],
      damage: [6],
    });
    expect(fought.vp.england).toBe(2);
  });
});

describe('beyond the allowance', () => {
  it('§11.O Russians may not enter the Channel, which is not among their seven areas', () => {
    const start = toMove({ scenario: 'napoleonic-wars', options: { russians: true }, england: [['nore', 'r1:R3']] });
    expect(refused(play(start, sail()), en.move({ area: 'english-channel' }))).toBe('RUSSIANS_CONFINED');
  });
});
