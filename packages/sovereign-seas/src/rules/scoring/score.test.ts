import { describe, expect, it } from 'vitest';
import { pack } from '../../testing/plain-counters.js';
import { afterMovement, eu, play } from '../../testing/shortcuts.js';

const worth = (area: string) => pack.areas.list.find(({ id }) => id === area)?.vp ?? 0;
const raiders = (...europe: string[]) => ({ frigates: { england: [], europe } });

describe('control and points', () => {
  it('§4.D ports are captured before the points are counted', () => {
    const state = afterMovement({ europe: [['western-med', 'f1:F3 f2']], ...raiders('western-med') });
    expect(play(state, eu.done()).vp.europe).toBe(worth('western-med') + 3);
    expect(
      play(state, eu.attackPort({ port: 'minorca', leader: 'F3' }), { portDefense: [1], portAttack: [6] }).vp.europe,
    ).toBe(worth('western-med'));
  });
});
