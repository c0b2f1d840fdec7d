import { describe, expect, it } from 'vitest';
import { game } from '../../testing/plain-counters.js';
import { asked } from '../../testing/readings.js';
import { en, eu, play, type Sketch, sketched } from '../../testing/shortcuts.js';

describe('frigates', () => {
  const placing = (sketch: Sketch = {}) => sketched({ at: 'frigates', england: [['nore', '']], ...sketch });
  const area = { area: 'azores' };

  it('§6.32 §3.45 are placed by turns, England first, face up and with no limit in an area', () => {
    const pair = [en.placeFrigate(area), eu.placeFrigate(area)];
    const state = play(placing(), [...pair, ...pair, ...pair, en.placeFrigate(area)]);
    expect(asked(state)).toBe('england:frigates');
    const done = play(state, en.placeFrigate(area));
    expect(asked(done)).toBe('england:orders');
    expect(game.viewFor(done, null).frigates).toEqual({
      england: Array(5).fill('azores'),
      europe: Array(3).fill('azores'),
    });
  });

  it('§6.32 a side that passes places no more', () => {
    expect(asked(play(placing(), [en.pass(), eu.placeFrigate(area)]))).toBe('europe:frigates');
  });

  it.each([
    ['seven-years-war', 1762, 5, 3],
    ['maritime-war', 1781, 6, 3],
    ['napoleonic-wars', 1794, 6, 3],
    ['napoleonic-wars', 1795, 6, 4],
    ['napoleonic-wars', 1798, 6, 4],
    ['napoleonic-wars', 1799, 7, 5],
  ])('§6.31 %s in %i has %i English and %i European', (scenario, year, england, europe) => {
    expect(game.viewFor(placing({ scenario, year }), null).frigateAllowance).toEqual({ england, europe });
  });
});
