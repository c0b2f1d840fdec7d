import { expect, test } from 'vitest';
import { newTable } from '../../testing/shortcuts.js';

const sides = (table) => table.state.sides.map(({ player, fromBid }) => [player, fromBid]);
const bid = (side: string, points: number) => ({ side, points });
const sealed = () => newTable({ bidding: true });

test("§19.0 the higher sealed bid takes the side, and its points go to the opponent's total", () => {
  const table = sealed().act('bid', bid('american', 3)).act('bid', bid('american', 7));
  expect(sides(table)).toEqual([
    ['british', 0],
    ['american', 7],
  ]);
  expect(table.view().ships.map(({ player }) => player)).toEqual(['british', 'american']);
  expect(table.engine.concede(table.state, 'american').outcome).toMatchObject({
    winner: 'british',
    scores: { american: 7, british: 5 },
  });
});

test('§19.0 players who want different sides pay nothing, and a roll breaks a tie', () => {
  expect(sides(sealed().act('bid', bid('british', 3)).act('bid', bid('american', 7)))).toEqual([
    ['british', 0],
    ['american', 0],
  ]);
  expect(
    sides(
      sealed()
        .act('bid', bid('british', 2))
        .act('bid', bid('british', 2))
        .roll({ bid: [3, 3, 5, 4] }),
    ),
  ).toEqual([
    ['british', 2],
    ['american', 0],
  ]);
  expect(sealed().refusal('bid', bid('french', 1))).toBe('UNKNOWN_SIDE');
});

test('§19.0 a bid can be as large as a whole duel is worth', () => {
  expect(sides(sealed().act('bid', bid('american', 160)).act('bid', bid('american', 0)))[1]).toEqual(['british', 160]);
});

test('§19.0 in open bidding a roll says who starts, and they raise until one passes', () => {
  const table = newTable({ bidding: { method: 'open' } }).roll({ bid: [2, 5] });
  expect([table.asked, table.refusal('pass')]).toEqual(['british openBid', 'BID_TOO_LOW']);
  table.act('bid', bid('american', 2));
  expect([table.refusal('bid', bid('american', 2)), table.refusal('bid', bid('british', 3))]).toEqual([
    'BID_TOO_LOW',
    'UNKNOWN_SIDE',
  ]);
  expect(sides(table.act('bid', bid('american', 3)).act('pass'))).toEqual([
    ['american', 0],
    ['british', 3],
  ]);
});
