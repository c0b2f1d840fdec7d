import { describe, expect, it } from 'vitest';
import { game } from '../../testing/plain-counters.js';
import { en, eu } from '../../testing/shortcuts.js';

describe('bids and handicaps', () => {
  const start = (more = {}) =>
    game.createGame({ scenario: 'seven-years-war', seed: 's', options: { bidding: true, ...more } });

  it('§11.F a handicap goes to a player, or to a side', () => {
    const swap = [en.bid({ side: 'europe', points: 0 }), eu.bid({ side: 'england', points: 0 })];
    const points = (follows: string) =>
      game.applyActions(start({ handicap: { player: 'europe', points: 15, follows } }), swap).vp;
    expect([points('seat'), points('side')]).toEqual([
      { england: 15, europe: 0 },
      { england: 0, europe: 15 },
    ]);
  });
});
