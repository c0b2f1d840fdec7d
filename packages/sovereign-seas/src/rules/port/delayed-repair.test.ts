import { describe, expect, it } from 'vitest';
import { offers, refused } from '../../testing/readings.js';
import { en, play, toMove } from '../../testing/shortcuts.js';

describe('repair', () => {
  it('§11.D only a ship that stayed in port all year is repaired', () => {
    const docked = (delayedRepair: boolean) =>
      play(
        toMove({ options: { delayedRepair }, england: [['portsmouth', 'e1+1:E1']], reserves: { portsmouth: 'e2+1' } }),
        [en.sail({ squadron: 'england-1' }), en.enterPort({ port: 'portsmouth' })],
      );
    expect(offers(docked(false), 'england', 'repair', 'ship')).toEqual(['e1', 'e2']);
    expect(offers(docked(true), 'england', 'repair', 'ship')).toEqual(['e2']);
    expect(refused(docked(true), en.repair({ ship: 'e1', points: 1 }))).toBe('REPAIR_DELAYED');
  });
});
