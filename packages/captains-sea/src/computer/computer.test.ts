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
  test('it mans the side that bears, and keeps a guard against boarders', () => {
    const table = begin('crew', { alert: { crew: 8 } });
    for (let action = choice(table); action.type !== 'done'; action = choice(table)) table.act(action.type, action);
    expect(table.act('done').act('done').view().ships[0]).toMatchObject({
      tasks: { starboardForeGuns: 3, starboardAftGuns: 3 },
      meleePoints: 2,
    });
  });

  test('it turns to bring a broadside to bear', () => {
    const table = begin('impulses', {
      alert: { heading: 2, speed: 2, activations: [6, 12] },
      bold: { x: 2, y: 1, heading: 3, hull: { starboardFore: 0, starboardAft: 0 } },
    });
    expect(choice(table)).toMatchObject({ maneuver: 'wearPort' });
  });

  test('it fires a whole broadside, and plays a card on it', () => {
    const table = atTheGuns({ hands: { american: ['as-you-bear', 'smart-helm'] } });
    expect(choice(table)).toMatchObject(BROADSIDE);
    expect(choice(table.act('fire', BROADSIDE))).toMatchObject({ type: 'playCard', card: 'as-you-bear' });
  });

  test('it bids for the stronger ship, and lets the weaker go for nothing', () => {
    const bid = (state, player) =>
      engine.suggestAction(engine.viewFor(state, player), engine.legalActions(state, player), 1);
    const game = (bidding) => createGame({ scenario: 'constitution-v-java', seed: 'bids', options: { bidding } });
    expect(bid(game(true), 'british')).toMatchObject({ side: 'american', points: 3 });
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
    const wins = outcomes('chesapeake-v-shannon', { [side]: 'computer' }, 20).filter(
      (outcome) => outcome.winner === side,
    );
    expect(wins.length).toBeGreaterThanOrEqual(18);
  });

  test.each(['constitution-v-guerriere', 'constitution-v-java'])(
    '%s ends by the rules, and mostly goes to Constitution',
    (scenario) => {
      const games = outcomes(scenario, 'computer', 12);
      expect(games.filter(({ rule }) => rule === '19.0')).toEqual([]);
      expect(games.filter(({ winner }) => winner === 'american').length).toBeGreaterThanOrEqual(8);
    },
  );
});
