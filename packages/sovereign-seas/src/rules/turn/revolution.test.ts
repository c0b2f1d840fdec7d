import { describe, expect, it } from 'vitest';
import { game } from '../../testing/plain-counters.js';
import { events } from '../../testing/readings.js';
import { nextYear } from '../../testing/shortcuts.js';
import type { State } from '../index.js';

const napoleonic = { scenario: 'napoleonic-wars' };

describe('optional rules of the year', () => {
  const frenchPool = (state: State) => game.viewFor(state, null).navies[1]?.leaderPool ?? 0;

  it('§11.C a die of French leaders leaves the pool in 1793, 1794 and 1795, and one returns each year after', () => {
    const revolution = { ...napoleonic, options: { revolution: true } };
    expect(events(game.createGame({ ...revolution, seed: 's' }), 'leadersPurged')).toHaveLength(1);
    const purged = nextYear(
      { ...revolution, year: 1794 },
      { revolution: [2], purge: ['france-bruix', 'france-linois'] },
    );
    expect(frenchPool(purged)).toBe(frenchPool(nextYear({ ...napoleonic, year: 1794 })) - 2);
    expect(
      nextYear(
        { ...revolution, year: 1795, leaders: purged.purged.map((id) => ({ id, status: 'purged' })) },
        { restore: ['france-linois'] },
      ).purged,
    ).toEqual(['france-bruix']);
  });

  it('§11.C a war of one’s own that starts in 1797 has had three purges, and two leaders back', () => {
    const wars = [{ ...game.defaultPack.wars[2], firstYear: 1797 }];
    const start = game.createGame({
      scenario: { id: 'late', title: 'Late', wars },
      seed: 's',
      options: { revolution: true },
    });
    expect([events(start, 'leadersPurged').length, events(start, 'leaderRestored').length]).toEqual([3, 2]);
  });
});
