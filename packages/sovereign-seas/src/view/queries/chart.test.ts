import { describe, expect, it } from 'vitest';
import { chartOf } from '../../index.js';
import { game, pack } from '../../testing/plain-counters.js';

describe('chartOf', () => {
  it('§6.22 §10.2.2 shows this year’s values and allegiances', () => {
    const { areas, ports } = chartOf(
      game.viewFor(game.createGame({ scenario: 'maritime-war', seed: 's' }), null),
      pack,
    );
    expect(areas.find(({ id }) => id === 'grand-banks')?.vp).toBe(2);
    expect(['brest', 'cadiz', 'nore'].map((port) => ports.find(({ id }) => id === port))).toMatchObject([
      { side: 'europe' },
      { owner: 'spain', side: null },
      { side: 'england' },
    ]);
  });
});
