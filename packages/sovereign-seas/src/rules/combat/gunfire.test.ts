import { describe, expect, it } from 'vitest';
import { dice, events } from '../../testing/readings.js';
import { battle, en, play } from '../../testing/shortcuts.js';

const engage = en.engage();

describe('gunfire', () => {
  it('§7.31 a ship rolls her attack value; each 6 is a die of damage, and results wait until all have fired', () => {
    const state = play(battle('eBig', 'fBig'), engage, { broadside: [6, 6, 4, 1, 2, 3], damage: [2, 3] });
    expect(dice(state)).toBe('33');
    expect(events(state, 'shipSunk').map(({ ship }) => ship)).toEqual(['fBig']);
  });
});

describe('the record of a battle', () => {
  it('§7.31 §7.6 a ship may be both damaged and disabled, and overmatching fire adds up', () => {
    const state = play(battle('eBig e1', 'f1', {}, 'western-med'), engage, {
      broadside: [6, 5, 5, 6, 1],
      damage: [1, 2],
    });
    expect(state.events.slice(1, 9)).toMatchObject([
      { type: 'fired', ship: 'eBig', hits: 1, disabling: 2, strength: [{ reason: 'attack', value: 3 }] },
      { type: 'fired', ship: 'e1', hits: 1, disabling: 0 },
      { type: 'damageRolled', ship: 'f1', damage: 3 },
      { type: 'fired', ship: 'f1' },
      { type: 'shipDisabled', ship: 'f1' },
      { type: 'disengaged', side: 'europe', token: 1, area: 'western-med' },
      { type: 'retreated', ship: 'f1', port: 'toulon' },
      { type: 'battleEnded', winner: 'england' },
    ]);
    expect(state.abandoned).toEqual([]);
  });
});
