import { autoplay } from '@age-of-sail/core';
import { describe, expect, test } from 'vitest';
import { engine } from '../game.js';
import { createGame } from '../index.js';
import { alongside, atTheGuns, BROADSIDE, begin, type Table } from '../testing/shortcuts.js';

const choice = (table: Table) => table.engine.suggestAction(table.view('american'), table.offers, 1);

function outcomes(scenario: string, players, seeds: number) {
  return Array.from({ length: seeds }, (_, index) => {
    const seed = `${scenario}/${index}`;
    let end = createGame({ scenario, seed, turnLimit: 40 });
    for (const { state } of autoplay(engine, end, { players, seed })) end = state;
    return end.outcome;
  });
}

describe('its choices', () => {
  test('it turns to bring a broadside to bear', () => {
    const table = begin('impulses', {
      damage: [0, 1, 0],
      alert: { tasks: { starboardForeGuns: 3, starboardAftGuns: 3 }, heading: 2, speed: 2, activations: [6, 12] },
      bold: { x: 2, y: 1, heading: 3, hull: { starboardFore: 0, starboardAft: 0 } },
    });
    expect(choice(table)).toMatchObject({ maneuver: 'wearPort' });
  });

  test('it fires a whole broadside, and plays a card on it', () => {
    const table = atTheGuns({ damage: [0, 1, 0], hands: { american: ['as-you-bear', 'smart-helm'] } });
    expect(choice(table)).toMatchObject({ type: 'fire', sections: 'both' });
    expect(choice(table.act('fire', BROADSIDE))).toMatchObject({ type: 'playCard', card: 'as-you-bear' });
  });

  test('it bids for the better side, and lets the other go for nothing', () => {
    const bid = (state, player) =>
      engine.suggestAction(engine.viewFor(state, player), engine.legalActions(state, player), 1);
    const game = (bidding, scenario = 'constitution-v-java') =>
      createGame({ scenario, seed: 'bids', options: { bidding } });
    // More would give Java a winning lead to run off with. Belvidera's bonus alone is 41.
    expect(bid(game(true), 'british')).toMatchObject({ side: 'american', points: expect.toBeOneOf([0, 1, 2, 3]) });
    const forBelvidera = bid(game(true, 'president-and-congress-v-belvidera'), 'american');
    expect([forBelvidera.side, forBelvidera.points > 20]).toEqual(['british', true]);
    const open = game({ method: 'open' });
    const { player } = engine.pendingDecisions(open)[0];
    const answered = engine.applyAction(open, { type: 'bid', player, side: 'british', points: 0 });
    expect(bid(answered, engine.pendingDecisions(answered)[0].player).type).toBe('pass');
  });

  test('it boards a weak crew, and not a strong one', () => {
    expect(choice(begin('melee', alongside({ bold: { crew: 3 } }, 'grappled'))).type).toBe('board');
    expect(choice(begin('melee', alongside({ alert: { crew: 3 } }, 'grappled'))).type).toBe('pass');
  });
});

describe('a small sample of its strength', () => {
  test.each(['american', 'british'])('as the %s side it beats random play', (side) => {
    const wins = outcomes('chesapeake-v-shannon', { [side]: 'computer' }, 10).filter(
      (outcome) => outcome.winner === side,
    );
    expect(wins.length).toBeGreaterThanOrEqual(9);
  });

  test.each(['chesapeake-v-shannon', 'president-v-belvidera'])('with no turn limit, %s still ends', (scenario) => {
    for (const seed of ['a', 'b', 'c']) {
      let end = createGame({ scenario, seed });
      for (const { state } of autoplay(engine, end, { players: 'computer', seed })) {
        end = state;
        if (state.turn > 150) break;
      }
      expect(end.outcome).not.toBeNull();
    }
  });
});
