import { describe, expect, it } from 'vitest';
import { dice, fleet } from '../../testing/readings.js';
import { battle, en, rounds, times } from '../../testing/shortcuts.js';

const engage = en.engage();

describe('gunfire', () => {
  it('§7.32 each point of damage costs a die, down to one', () => {
    expect(dice(rounds(battle('eBig+1 e1', 'fBig+4 f1'), [engage], { broadside: times(5, 1) }))).toBe('2111');
  });

  it('§7.5 ships of two European nations each lose a die, in every round', () => {
    const start = battle('e1 e2', 'fBig s1', { year: 1762 }, 'western-med');
    const state = rounds(start, [engage], { broadside: [1, 6, 1, 1, 1, 1, 1, 1], damage: [6] });
    expect(dice(state)).toBe('1120112');
    expect(fleet(state, 'europe')).toEqual(['western-med: fBig']);
  });
});
