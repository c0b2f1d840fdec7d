import { describe, expect, it } from 'vitest';
import { game, pack } from '../../testing/plain-counters.js';
import { drawnBy, fleet, rolled } from '../../testing/readings.js';
import { demobilizing, draw, nextYear } from '../../testing/shortcuts.js';

describe('the Russians', () => {
  const russians = { scenario: 'napoleonic-wars', options: { russians: true } };

  it('§11.O from 1795 England draws 6 and a die of their ships, and 2 leaders', () => {
    expect(drawnBy(draw(demobilizing({ ...russians, year: 1794 })), 'russia')).toBeUndefined();
    const state = draw(demobilizing({ ...russians, year: 1795 }));
    expect(drawnBy(state, 'russia')).toMatchObject({
      ships: 6 + rolled(state, 'russia'),
      leaders: 2,
      roll: { dice: [expect.any(Number)] },
    });
    expect(drawnBy(draw(demobilizing({ ...russians, year: 1799, russiansGone: true })), 'russia')).toBeUndefined();
  });

  it('§11.O they are all pooled again each year', () => {
    expect(fleet(nextYear({ ...russians, england: [['nore', 'r1:E1 e1:R2']], year: 1795 }), 'england')).toEqual([
      'nore: e1',
    ]);
  });

  it.each([
    [1798, 3],
    [1799, 4],
    [1800, 5],
  ])('§11.O in %i they leave on %i or less', (year, face) => {
    const gone = (roll: number) =>
      nextYear({ ...russians, year: year - 1, peaceYear: 1794 }, { russiansStay: [roll] }).russiansGone;
    expect([gone(face), gone(face + 1)]).toEqual([true, false]);
  });

  it('§11.O in 1801 they leave without a roll', () => {
    expect(nextYear({ ...russians, year: 1800, peaceYear: 1799 }).russiansGone).toBe(true);
  });
});

describe('Russians in a war of one’s own', () => {
  const war = { ...pack.wars[2], firstYear: 1796, lastYear: 1797 };

  it('§11.O are drawn in its first year', () => {
    const scenario = { id: 'nile', title: 'To the Nile', wars: [war] };
    const { navies } = game.viewFor(game.createGame({ scenario, seed: 'any', options: { russians: true } }), null);
    const russia = navies.find(({ nation }) => nation === 'russia');
    expect(russia?.leaders).toBe(2);
    expect(russia?.ships).toBeGreaterThanOrEqual(7);
  });
});
