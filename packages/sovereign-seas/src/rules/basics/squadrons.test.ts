import { describe, expect, it } from 'vitest';
import { en, play, toMove } from '../../testing/shortcuts.js';
import type { State } from '../index.js';

const sail = (n = 1) => en.sail({ squadron: `england-${n}` });
const tokens = (state: State) => state.forces.england.squadrons.map(({ token }) => token);

describe('a marker under way', () => {
  it('§3.42 it takes the lowest number of those that wait in its port', () => {
    const england = [
      ['bombay', ''],
      ['nore', '', { moved: true }],
      ['nore', ''],
      ['nore', ''],
      ['nore', 'e1:E2'],
    ] as const;
    expect(tokens(play(toMove({ england }), sail(5)))).toEqual([1, 2, 5, 4, 3]);
    expect(tokens(play(toMove({ england }), sail(3)))).toEqual([1, 2, 3, 4, 5]);
  });
});
