import { describe, expect, it } from 'vitest';
import { pack } from '../../testing/plain-counters.js';
import { afterMovement } from '../../testing/shortcuts.js';

const worth = (area: string) => pack.areas.list.find(({ id }) => id === area)?.vp ?? 0;

describe('control and points', () => {
  it('§8.2 Europe scores its areas, and England never does', () => {
    const state = afterMovement({
      europe: [
        ['english-channel', 'f1 f2'],
        ['north-sea', 'f3 f4'],
      ],
      england: [['western-approaches', 'e1 e2']],
    });
    expect(state.vp).toEqual({ england: 0, europe: worth('english-channel') + worth('north-sea') });
    expect(worth('north-sea') * worth('western-approaches')).toBeGreaterThan(0);
  });

  it('§10.2.2 the Outer Banks and the Grand Banks count double in the Maritime War alone', () => {
    const banks = (scenario: string) =>
      afterMovement({
        scenario,
        europe: [
          ['grand-banks', 'f1 f2'],
          ['outer-banks', 'f3 f4'],
        ],
        ports: { boston: 'neutral', 'new-york': 'neutral' },
      }).vp.europe;
    const single = worth('grand-banks') + worth('outer-banks');
    expect([banks('maritime-war'), banks('napoleonic-wars')]).toEqual([2 * single, single]);
  });
});
