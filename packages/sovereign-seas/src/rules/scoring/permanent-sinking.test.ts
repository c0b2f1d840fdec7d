import { describe, expect, it } from 'vitest';
import { game } from '../../testing/plain-counters.js';
import { afterMovement } from '../../testing/shortcuts.js';

const sunk = (...ships: string[]) => ({ ships: ships.map((id) => ({ id, status: 'sunk' })) });

describe('control and points', () => {
  it('§11.M on a 6 a sunk ship scores again and stays out of her pool', () => {
    const state = afterMovement(
      { options: { permanentSinking: true }, ...sunk('france-thesee', 'f1', 'e1') },
      { wreck: [6, 5, 6] },
    );
    expect([state.vp.england, state.lost]).toEqual([2 + 2 - 1 + 2 - 1, ['france-thesee', 'e1']]);
    const pool = (it: typeof state) => game.viewFor(it, null).navies[1]?.shipPool ?? 0;
    expect(pool(state)).toBe(pool(afterMovement({})) - 1);
  });
});
