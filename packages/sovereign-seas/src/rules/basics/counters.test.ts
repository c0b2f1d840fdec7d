import { describe, expect, it } from 'vitest';
import { game } from '../../testing/plain-counters.js';

describe('the sequence of play', () => {
  it('§3.48 France flies the royal flag in the first two wars and the tricolour in the third', () => {
    const flags = ['seven-years-war', 'maritime-war', 'napoleonic-wars'].map(
      (scenario) => game.viewFor(game.createGame({ scenario, seed: 's' }), null).navies[1]?.flag,
    );
    expect(flags).toEqual(['royal-france', 'royal-france', 'revolutionary-france']);
  });
});
