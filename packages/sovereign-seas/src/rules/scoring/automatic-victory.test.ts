import { describe, expect, it } from 'vitest';
import { game } from '../../testing/plain-counters.js';
import { nextYear } from '../../testing/shortcuts.js';

describe('victory', () => {
  it('§11.H a score of 100 ends a campaign, and the option is refused in a single war', () => {
    const end = (europe: number) =>
      nextYear({
        scenario: 'long-campaign',
        options: { automaticVictory: true },
        score: { england: 95, europe },
      }).outcome;
    expect([end(99), end(100)]).toMatchObject([null, { winner: 'europe', rule: '11.H' }]);
    expect(() => game.createGame({ scenario: 'maritime-war', seed: 's', options: { automaticVictory: true } })).toThrow(
      /only in a campaign/,
    );
  });
});
