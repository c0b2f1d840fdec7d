import { describe, expect, it } from 'vitest';
import { game } from '../../testing/plain-counters.js';
import { asked, refused } from '../../testing/readings.js';
import { en, eu, play, toMove } from '../../testing/shortcuts.js';
import type { State } from '../index.js';

const sail = (n = 1) => en.sail({ squadron: `england-${n}` });
const seen = (state: State) => game.viewFor(state, 'europe');
const first = { squadron: 'england-1' };

describe('a marker under way', () => {
  it('§4.B a pass is public, and a side with no marker left to move is not asked', () => {
    const state = play(
      toMove({
        england: [['nore', '']],
        europe: [
          ['brest', ''],
          ['brest', ''],
        ],
      }),
      en.pass(),
    );
    expect(seen(state).events).toMatchObject([{ type: 'passed', side: 'england' }]);
    const out = play(
      toMove({
        england: [
          ['nore', ''],
          ['nore', ''],
        ],
      }),
      [sail(), en.stop()],
    );
    expect([asked(out), seen(out).finished]).toEqual(['england:orders', 'europe']);
  });

  it('§6.22 only a squadron that could sail keeps its side from passing', () => {
    const passes = (ships: string) =>
      refused(
        toMove({
          england: [
            ['nore', 'e2:E1'],
            ['lisbon', ships],
          ],
        }),
        en.pass(),
      );
    expect([passes('e1:E2'), passes('e1')]).toEqual(['MUST_LEAVE_NEUTRAL', null]);
  });
});

describe('the order of moves', () => {
  const three = (port: string) =>
    [
      [port, ''],
      [port, ''],
      [port, ''],
    ] as const;
  const hop = (n: number) => [eu.sail({ squadron: `france-${n}` }), eu.enterPort({ port: 'brest' })];
  const englishHop = [en.sail(first), en.enterPort({ port: 'portsmouth' })];

  it('§4.B the sides alternate, each squadron moves once, and a pass is final', () => {
    const state = play(toMove({ england: three('portsmouth'), europe: three('brest') }), englishHop);
    expect(asked(state)).toBe('europe:orders');
    const back = play(state, hop(1));
    expect(refused(back, en.sail(first))).toBe('ALREADY_MOVED');
    expect(refused(back, en.sail({ squadron: 'france-2' }))).toBe('UNKNOWN_SQUADRON');
    const alone = play(back, [en.pass(), ...hop(2)]);
    expect([asked(alone), game.viewFor(alone, null).finished]).toEqual(['europe:orders', 'england']);
  });

  it('§4.B Europe moves two at a time once two of its nations are at war', () => {
    const state = play(toMove({ england: three('portsmouth'), europe: three('brest'), year: 1762 }), [
      ...englishHop,
      ...hop(1),
    ]);
    expect(asked(state)).toBe('europe:orders');
    expect(asked(play(state, hop(2)))).toBe('england:orders');
  });
});
