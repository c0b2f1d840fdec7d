import { describe, expect, test } from 'vitest';
import { victoryPoints } from '../helpers/displays.js';
import { begin, type Layout, newTable } from '../test-support/table.js';

/** The result if the turn limit fell now. */
const result = (layout: Layout, american = {}, british = {}) => {
  const [first, second] = newTable().state.sides;
  const sides = [
    { ...first, ...american },
    { ...second, ...british },
  ] as const;
  return begin('housekeeping', { ...layout, state: { turnLimit: 1, sides } }).draw('smart-helm').state.outcome;
};

describe('victory points', () => {
  test('§19.0 hull, rigging and crew hits are multiplied and rounded up, and the bonus is added', () => {
    const bold = { rigging: 8, crew: 9, hull: { portAft: 1 }, morale: 'unfit' } as const;
    expect(result({ bold }, { multiplier: 2.5, bonus: 4 })).toMatchObject({
      winner: 'american',
      scores: { american: 13 + 4, british: 0 },
    });
  });

  test('§19.0 a difference of 5 or less is a draw', () => {
    expect([5, 6].map((bonus) => result({}, {}, { bonus })?.winner)).toEqual([null, 'british']);
  });

  test('§19.0 a repair takes a point from the enemy', () => {
    const table = begin('housekeeping', { bold: { rigging: 8, tasks: { riggingRepair: 1 } } });
    expect([victoryPoints(table.view())[0].total, victoryPoints(table.dice(6).view())[0].total]).toEqual([2, 1]);
  });

  test('§19.0 a strike is worth 5, which are not multiplied, and the ship that struck can still win', () => {
    const [first, second] = newTable().state.sides;
    const sides = [
      { ...first, multiplier: 2 },
      { ...second, bonus: 31 },
    ] as const;
    const { outcome } = begin('housekeeping', { bold: { crew: 0 }, state: { sides } }).dice(1).state;
    expect(outcome).toMatchObject({ winner: 'british', scores: { american: 25, british: 31 } });
  });

  test('§18.0 a voluntary strike loses at once, whatever the score', () => {
    const { engine, state } = begin('crew', { bold: { rigging: 1 } });
    expect(engine.concede(state, 'american').outcome).toEqual({
      winner: 'british',
      rule: '18.0',
      reason: 'Alert struck voluntarily.',
      scores: { american: 9, british: 5 },
    });
  });
});

describe('bidding', () => {
  const sides = (table) => table.state.sides.map(({ player, fromBid }) => [player, fromBid]);
  const bid = (side: string, points: number) => ({ side, points });
  const sealed = () => newTable({ options: { bidding: true } });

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
    expect(sides(sealed().act('bid', bid('british', 2)).act('bid', bid('british', 2)).dice(3, 3, 5, 4))).toEqual([
      ['british', 2],
      ['american', 0],
    ]);
    expect(sealed().refusal('bid', bid('french', 1))).toBe('UNKNOWN_SIDE');
  });

  test('§19.0 a bid can be as large as a whole duel is worth', () => {
    expect(sides(sealed().act('bid', bid('american', 160)).act('bid', bid('american', 0)))[1]).toEqual([
      'british',
      160,
    ]);
  });

  test('§19.0 in open bidding a roll says who starts, and they raise until one passes', () => {
    const table = newTable({ options: { bidding: { method: 'open' } } }).dice(2, 5);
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
});
