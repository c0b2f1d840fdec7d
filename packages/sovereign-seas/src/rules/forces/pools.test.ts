import { describe, expect, it } from 'vitest';
import { game, pack } from '../../testing/plain-counters.js';
import { drawnBy } from '../../testing/readings.js';
import { demobilizing, draw } from '../../testing/shortcuts.js';

describe('drawing', () => {
  it('§3.41 only counters marked for the war are drawn', () => {
    const { forces } = game.createGame({ scenario: 'maritime-war', seed: 'marks' });
    const wars = [...forces.england.reserve, ...forces.europe.reserve].map(
      ({ id }) => pack.ships.list.find((ship) => ship.id === id)?.wars,
    );
    expect(wars.length).toBeGreaterThan(50);
    for (const marks of wars) expect(marks).toContain(2);
  });

  it('§10.0 what a pool cannot supply is lost, and a neutral gathers nothing', () => {
    const lost = pack.ships.list
      .filter(({ nation, wars }) => nation === 'france' && wars.includes(1))
      .map(({ id }) => id)
      .slice(3);
    const state = draw(demobilizing({ ships: lost.map((id) => ({ id, status: 'lost' })) }));
    expect([drawnBy(state, 'france')?.ships, drawnBy(state, 'spain')]).toEqual([3, undefined]);
  });
});
