import { describe, expect, it } from 'vitest';
import { game } from '../../testing/plain-counters.js';
import { en, eu, play } from '../../testing/shortcuts.js';

describe('bids and handicaps', () => {
  const start = (more = {}) =>
    game.createGame({ scenario: 'seven-years-war', seed: 's', options: { bidding: true, ...more } });
  const bids = (first: number, second: number) => [
    en.bid({ side: 'england', points: first }),
    eu.bid({ side: 'england', points: second }),
  ];

  it('§11.E the higher bidder takes a side, and the other starts with that bid', () => {
    const state = game.applyActions(start(), [...bids(4, 9), eu.chooseSide({ side: 'england' })]);
    expect([state.seats, state.vp]).toEqual([
      { england: 'europe', europe: 'england' },
      { england: 0, europe: 9 },
    ]);
    expect(game.viewFor(state, 'europe')).toMatchObject({ side: 'england', forces: { europe: null } });
    expect(game.concede(state, 'europe').outcome).toMatchObject({
      winner: 'england',
      scores: { england: 9, europe: 0 },
    });
  });

  it('§11.E a tie goes to a coin, and earns no points; nor do bids for different sides', () => {
    const tossed = play(start(), bids(5, 5), { coin: ['europe'] });
    expect(game.applyAction(tossed, eu.chooseSide({ side: 'europe' })).vp).toEqual({ england: 0, europe: 0 });
    const agreed = game.applyActions(start(), [
      en.bid({ side: 'europe', points: 8 }),
      eu.bid({ side: 'england', points: 1 }),
    ]);
    expect([agreed.seats.europe, agreed.vp]).toEqual(['england', { england: 0, europe: 0 }]);
  });
});
