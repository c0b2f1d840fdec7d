import { expect, test } from 'vitest';
import { victoryPoints } from '../../index.js';
import { position } from '../../testing/index.js';
import { Table } from '../../testing/shortcuts.js';

const start = (scenario: object | string, options = {}) =>
  new Table(position({ scenario, at: 'setUp', dice: 'manual', options }));

const bidding = (option: string) => start('cape-ortugal', { [option]: true });

const bids = (t: Table, british: number, french: number, rolls = {}) =>
  t.do('bid', { player: 'british', amount: british }).do('bid', { player: 'french', amount: french }, rolls);

test('§6.2.2 the example: a sealed bid of 2 takes the bolder side, and gives the other +2 on break checks', () => {
  const t = bids(bidding('sealedBids'), 1, 2);
  expect(t.state.sides.map(({ seat, breakBonus }) => [seat, breakBonus])).toEqual([
    ['french', 0],
    ['british', 2],
  ]);
  expect([t.view('french').side, t.asked.player, t.offers('setFullSail')[0].ship]).toEqual([
    'british',
    'british',
    'duguay-trouin',
  ]);
});

test('§6.2.2 after three tied bids the dice decide', () => {
  expect(bids(bids(bids(bidding('sealedBids'), 1, 1), 2, 2), 3, 3, { bidding: [0, 9] }).saw('sideWon')).toMatchObject({
    seat: 'french',
    amount: 3,
  });
});

test('§6.2.2 in open bidding the dice say who starts, and the seats raise until one gives up', () => {
  const t = bidding('openBids').settle({ bidding: [0, 9] });
  expect(t.refusal('pass')).toBe('MUST_BID');
  expect(t.do('bid', { player: 'french', amount: 1 }).refusal('bid', { amount: 1 })).toBe('BAD_BID');
  expect(t.do('bid', { amount: 3 }).do('pass').saw('sideWon')).toMatchObject({ seat: 'british', amount: 3 });
});

test("§6.2.1 a bid in half points is added to the other side's score, and the winner is named by seat", () => {
  const t = start('bec-du-raz', { pointBids: true })
    .settle({ bidding: [0, 9] })
    .do('bid', { amount: 1.5 })
    .do('pass');
  expect(victoryPoints(t.view(null))).toEqual({ british: 0, french: 1.5 });
  expect(
    t
      .idleUntil('activate', { initiative: [5, 0] })
      .with({ turnLimit: 1 })
      .do('activateCommand')
      .endActivations().state.outcome,
  ).toMatchObject({ winner: 'british', scores: { british: 1.5, french: 0 } });
});
