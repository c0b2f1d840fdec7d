import { describe, expect, it } from 'vitest';
import { fleet, reserve } from '../../testing/readings.js';
import { afterMovement, en, nextYear, play, type Sketch } from '../../testing/shortcuts.js';

const off = (area: string, ships = 'e1:E3 e2', more: Sketch = {}) =>
  afterMovement({ england: [[area, ships]], ...more });
const attack = (port: string, leader = 'E3') => en.attackPort({ port, leader });
const napoleonic = { scenario: 'napoleonic-wars' };

describe('capturing ports', () => {
  it('§6.23 ships in the port are sunk and scored, and leaders miss a year', () => {
    const state = play(
      off('west-indies', undefined, {
        europe: [
          ['martinique', 'f1:F2'],
          ['martinique', ''],
        ],
        reserves: { martinique: 'fSmall', brest: 'f3' },
      }),
      attack('martinique'),
      { portDefense: [1], portAttack: [6] },
    );
    expect([state.vp.england, state.absent]).toEqual([3, [{ leader: 'F2', returns: 1759 }]]);
    expect([fleet(state, 'europe'), reserve(state, 'europe')]).toEqual([[], ['brest: f3']]);
  });
});

describe('the sequence of play', () => {
  it('§7.4 a leader injured in 1793 is away in 1794, and back in play in 1795', () => {
    const back = (year: number) =>
      nextYear({ ...napoleonic, year: year - 1, leaders: [{ id: 'E3', returns: 1795 }] }).forces.england.ashore;
    expect([back(1794), back(1795)]).toEqual([[], ['E3']]);
  });
});
