import { describe, expect, it } from 'vitest';
import { events, reserve } from '../../testing/readings.js';
import { afterMovement } from '../../testing/shortcuts.js';

describe('moving', () => {
  it('§6.1 §3.46 a control marker comes off when movement ends with no European squadron there', () => {
    const state = afterMovement(
      {
        england: [['west-indies', 'e1:E1']],
        europe: [['west-indies', 'f1:F1']],
        control: ['bay-of-biscay', 'west-indies'],
      },
      { weatherGauge: [6, 1] },
    );
    expect(state.control).toEqual(['west-indies']);
  });
});

describe('ports', () => {
  it('§6.22 forces that stay in a port that has turned hostile are lost as if in combat', () => {
    const state = afterMovement({
      england: [['cadiz', 'e1:E2 e2']],
      reserves: { ferrol: 'e3', lisbon: 'e4' },
      year: 1762,
    });
    expect(events(state, 'shipSunk').map(({ ship }) => ship)).toEqual(['e1', 'e2', 'e3']);
    expect(state.vp.england).toBe(-3);
    expect(state.absent).toEqual([{ leader: 'E2', returns: 1764 }]);
    expect(reserve(state, 'england')).toEqual(['lisbon: e4']);
  });
});
