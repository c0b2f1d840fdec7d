import { describe, expect, it } from 'vitest';
import { asked, fleet, refused } from '../../testing/readings.js';
import { en, eu, play, toMove } from '../../testing/shortcuts.js';

const sail = (n = 1) => en.sail({ squadron: `england-${n}` });
const idle = [['toulon', '']] as const;
const wear = (ship: string, points: number) => Array.from({ length: points }, () => en.assignWear({ ship }));

describe('combining', () => {
  it('§6.1 §11.A1 the owner picks the squadron that stays when wear has made the leaders equal', () => {
    const start = toMove({
      options: { onStation: true },
      england: [
        ['nore', 'e1+4:E3 e2:E2'],
        ['north-sea', 'e3:E2b'],
      ],
      europe: idle,
    });
    const worn = play(start, [sail(), en.stop(), en.goOnStation(), en.assignWear({ ship: 'e1' })], { wear: [1] });
    expect(asked(worn)).toBe('england:combine');
    expect([1, 2].map((n) => fleet(play(worn, en.combineUnder({ squadron: `england-${n}` })), 'england'))).toEqual([
      ['north-sea: e2:E2 e3:E2b'],
      ['north-sea: e3:E2b e2:E2'],
    ]);
  });
});

describe('on station', () => {
  const sail = en.sail({ squadron: 'england-1' });
  const start = (ships = 'e1:E2 e2') =>
    toMove({ options: { onStation: true }, england: [['portsmouth', ships]], europe: [['brest', 'f1:F2']] });

  it('§11.A1 wear can sink a ship, whose leader goes ashore; the marker comes off in port', () => {
    const state = play(
      start(),
      [
        sail,
        en.stop(),
        en.goOnStation(),
        ...wear('e1', 5),
        ...wear('e2', 1),
        eu.pass(),
        en.returnSquadron({ squadron: 'england-1', port: 'nore' }),
      ],
      { wear: [6] },
    );
    expect([fleet(state, 'england'), state.forces.england.ashore, state.vp.england]).toEqual([
      ['nore: e2+1'],
      ['E2'],
      -1,
    ]);
    expect(state.forces.england.squadrons[0]?.onStation).toBe(false);
  });
});

describe('what the opponent sees of sea time and weather', () => {
  const sail = en.sail({ squadron: 'england-1' });
  const start = (options, ships = 'e1:E1 e2') =>
    toMove({ options, england: [['plymouth', ships]], europe: [['toulon', '']] });

  it('§11.A1 a ship takes wear until it sinks her, and no more', () => {
    const state = play(start({ onStation: true }, 'e1+3:E1 e2'), [sail, en.stop(), en.goOnStation()], { wear: [4] });
    expect([1, 2].map((points) => refused(play(state, wear('e1', points)), en.assignWear({ ship: 'e1' })))).toEqual([
      null,
      'UNKNOWN_SHIP',
    ]);
  });
});
