import { describe, expect, it } from 'vitest';
import { afterMovement } from '../../testing/shortcuts.js';

const sunk = (...ships: string[]) => ({ ships: ships.map((id) => ({ id, status: 'sunk' })) });

describe('control and points', () => {
  it('§8.3 England gains 2 for 74 guns or more and 1 for less, and loses 1 for each of its own', () => {
    expect(afterMovement({ ...sunk('f1', 'fSmall') }).vp).toEqual({ england: 3, europe: 0 });
    const state = afterMovement({ ...sunk('eBig', 'eSmall') });
    expect([state.vp, state.losses]).toEqual([{ england: -2, europe: 0 }, []]);
  });
});
