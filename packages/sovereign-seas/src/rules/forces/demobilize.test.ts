import { describe, expect, it } from 'vitest';
import { game } from '../../testing/plain-counters.js';
import { refused } from '../../testing/readings.js';
import { ashore, demobilizing, en, eu, play } from '../../testing/shortcuts.js';

describe('demobilization', () => {
  it('§5.0 each nation must come down to its base in ships and in leaders, and may go lower', () => {
    const state = demobilizing({
      reserves: { portsmouth: 'e1..e16' },
      leaders: ashore('E1', 'E2', 'E3', 'E4', 'E5'),
    });
    const [ship, leader] = [en.demobilizeShip({ ship: 'e1' }), en.demobilizeLeader({ leader: 'E1' })];
    expect(
      [[], [ship], [leader], [ship, leader]].map((picks) => refused(game.applyActions(state, picks), en.done())),
    ).toEqual(['ABOVE_BASE', 'ABOVE_BASE', 'ABOVE_BASE', null]);
    const atBase = play(state, [ship, leader]);
    expect(
      [en.demobilizeShip({ ship: 'e2' }), ship, en.demobilizeLeader({ leader: 'F1' })].map((it) => refused(atBase, it)),
    ).toEqual([null, 'ALREADY_CHOSEN', 'UNKNOWN_LEADER']);
  });

  it('§5.0 a ship in an ally’s squadron counts for her own nation', () => {
    expect(refused(demobilizing({ europe: [['brest', 'f1 s1..s6']], year: 1762 }), eu.done())).toBe('ABOVE_BASE');
  });

  it('§5.0 the leader of a demobilized ship stays in play', () => {
    const state = game.applyActions(demobilizing({ england: [['nore', 'e1:E3']] }), [
      en.demobilizeShip({ ship: 'e1' }),
      en.done(),
      eu.done(),
    ]);
    expect(state.forces.england.ashore).toContain('E3');
  });
});
