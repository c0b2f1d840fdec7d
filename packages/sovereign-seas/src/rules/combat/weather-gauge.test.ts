import { describe, expect, it } from 'vitest';
import { game } from '../../testing/plain-counters.js';
import { asked, events } from '../../testing/readings.js';
import { afterMovement, en, line, met, play } from '../../testing/shortcuts.js';

describe('the weather gauge', () => {
  it('§7.2 is a die and the best leader, with 2 more for England, and a tie is rolled again', () => {
    const state = afterMovement(met(['azores']), { weatherGauge: [3, 3, 3, 4] });
    expect(events(state, 'gaugeRolled').map(({ roll }) => roll.total)).toEqual([6, 6, 6, 7]);
    expect(asked(state)).toBe('europe:engage');
  });

  it('§7.2 its winner alone sees the enemy, and shows nothing by withdrawing', () => {
    const state = afterMovement(met(['azores']), { weatherGauge: [6, 1] });
    expect(game.viewFor(state, 'england').battle?.lines.europe).toEqual(line('f1:F3'));
    expect(game.viewFor(state, 'europe').battle?.lines.england).toBeNull();
    expect(
      JSON.stringify([state, play(state, en.withdraw({ area: 'canaries' }))].map((it) => game.viewFor(it, 'europe'))),
    ).not.toContain('"e1"');
  });
});

describe('before the firing', () => {
  it('§7.2 the loser hears the totals and who won, and sees no leader or ship', () => {
    const state = afterMovement(met(['azores']), { weatherGauge: [6, 1] });
    const told = (player: 'england' | 'europe') => game.viewFor(state, player).events.slice(-3);
    expect(told('europe')).toMatchObject([
      {
        side: 'england',
        roll: {
          modifiers: [
            { reason: 'undisclosed', value: 1 },
            { reason: 'seamanship', value: 2 },
          ],
        },
      },
      { side: 'europe', roll: { modifiers: [{ reason: 'senior leader', value: 3 }] } },
      { type: 'gaugeWon', side: 'england', area: 'azores', enemy: null },
    ]);
    expect(told('england')[2]).toMatchObject({ enemy: line('f1:F3') });
  });
});
