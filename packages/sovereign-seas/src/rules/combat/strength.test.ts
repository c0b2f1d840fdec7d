import { describe, expect, it } from 'vitest';
import { dice } from '../../testing/shortcuts.js';
import { battle, en, fleet, rounds, times } from '../../testing/stage.js';

const engage = en.engage();

describe('gunfire', () => {
  it('§7.32 each point of damage costs a die, down to one', () => {
    expect(dice(rounds(battle('eBig+1 e1', 'fBig+4 f1'), [engage], times(5, 1)))).toBe('2111');
  });

  it('§7.5 ships of two European nations each lose a die, in every round', () => {
    const start = battle('e1 e2', 'fBig s1', { state: { year: 1762 } }, 'western-med');
    const state = rounds(start, [engage], [1, 6, 6, 1, 1, 1, 1, 1, 1]);
    expect(dice(state)).toBe('1120112');
    expect(fleet(state, 'europe')).toEqual(['western-med: fBig']);
  });
});
