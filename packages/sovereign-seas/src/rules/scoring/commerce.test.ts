import { describe, expect, it } from 'vitest';
import { afterMovement, type Sketch } from '../../testing/shortcuts.js';

const raiders = (...europe: string[]) => ({ frigates: { england: [], europe } });

describe('control and points', () => {
  it('§8.4 each European frigate off an English port earns 3, unless two English ships are at sea there', () => {
    const raid = (england: Sketch['england'] = []) =>
      afterMovement({ england, ...raiders('north-sea', 'north-sea', 'azores') }).vp.europe;
    expect([
      raid(),
      raid([['north-sea', 'e1:E2']]),
      raid([['nore', 'e1 e2']]),
      raid([['north-sea', 'e1+2 e2+2']]),
    ]).toEqual([6, 6, 6, 0]);
  });
});
