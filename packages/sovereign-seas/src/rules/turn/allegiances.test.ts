import { describe, expect, it } from 'vitest';
import { game } from '../../testing/plain-counters.js';
import { events } from '../../testing/readings.js';
import { nextYear } from '../../testing/shortcuts.js';

const napoleonic = { scenario: 'napoleonic-wars' };

describe('the sequence of play', () => {
  it.each([
    ['seven-years-war', 'spain', 1762],
    ['maritime-war', 'spain', 1779],
    ['maritime-war', 'netherlands', 1781],
    ['napoleonic-wars', 'netherlands', 1795],
    ['napoleonic-wars', 'spain', 1796],
  ])('§10.1.1 §10.2.1 §10.3.1 in %s, %s enters in %i', (scenario, nation, year) => {
    expect(events(nextYear({ scenario, year: year - 1 }), 'nationEntered')).toMatchObject([{ nation }]);
  });

  it('§10.3.4 New Orleans starts Spanish, and is neutral from 1803 whoever holds it', () => {
    expect(game.createGame({ ...napoleonic, seed: 's' }).ports['new-orleans']).toBe('spain');
    const owner = (year: number) =>
      nextYear({ ...napoleonic, year: year - 1, peaceYear: 1799, ports: { 'new-orleans': 'england' } }).ports[
        'new-orleans'
      ];
    expect([owner(1802), owner(1803)]).toEqual(['england', 'neutral']);
  });
});
