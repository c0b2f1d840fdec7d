import { describe, expect, it } from 'vitest';
import { afterMovement } from '../../testing/shortcuts.js';

describe('control and points', () => {
  it('§8.1 Europe controls with two ships at sea, damaged or leaderless, and never from port', () => {
    const state = afterMovement({
      europe: [
        ['english-channel', 'f1+3 f2+1'],
        ['north-sea', 'f3:F3'],
        ['brest', 'f4 f5'],
        ['azores', 'f6 f7'],
        ['eastern-med', ''],
      ],
    });
    expect(state.control).toEqual(['english-channel']);
  });
});
