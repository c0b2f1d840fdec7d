import { defineRule, must, wholeSchema } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { playerSchema, sideId } from '../../model/ids.js';
import { bolderSide, enemyOf, seatOf } from '../../model/sides.js';
import { rollOff } from '../basics/dice.js';
import { refusal } from '../basics/ships.js';
import { editSide } from '../basics/sides.js';
import { type Action, decision, type Game, type State, sealed } from '../builders.js';

const because = 'the sides are bid for only once';
const amountSchema = z.number().min(0).max(99);

const parts = defineRule({
  sections: ['6.2.2', '6.2', '6.2.1'],
  options: {
    /** The seats bid in turn for the side with higher audacity: up to 20 victory points, in halves. */
    pointBids: { rule: '6.2.1', excludes: ['sealedBids', 'openBids'], because },
    /** The seats bid in secret for the side with higher audacity: a break bonus of 0 to 10. */
    sealedBids: { rule: '6.2.2', excludes: ['openBids'], because },
    /** The seats bid in turn for the side with higher audacity: a break bonus of 0 to 10. */
    openBids: { rule: '6.2.2' },
  },
  frames: {
    /** Both bid in secret. After three ties, the dice decide. */
    sealedBids: { round: wholeSchema(1, 3) },
    /** The seats raise in turn until one gives up. The first must open, if only with 0. */
    auction: { seat: playerSchema, amount: amountSchema.nullable() },
  },
  decisions: {
    /** What a seat bids in secret. */
    sealedBid: {},
    /** Whether a seat raises the bid. */
    bid: {},
  },
  actions: {
    /** Bids for the bolder side. */
    bid: {
      /** The victory points, or the break bonus, that the other side would get. */
      amount: amountSchema,
    },
  },
  events: {
    /** A bid was made or shown. */
    bidMade: {
      /** The seat that bid. */
      seat: playerSchema,
      /** The bid. */
      amount: z.number(),
    },
    /** A seat won the bidding for a side. */
    sideWon: {
      /** The seat that won it. */
      seat: playerSchema,
      side: sideId,
      /** The winning bid. */
      amount: z.number(),
    },
  },
  refusals: {
    /** The amount is not one that may be bid. */
    BAD_BID: { rule: '6.2' },
    /** The auction has had no bid yet. */
    MUST_BID: { rule: '6.2' },
  },
  rolls: {
    /** Settles who bids first, or a third tie. */
    bidding: { side: sideId },
  },
});

/** A bonus of 10 already makes a break all but impossible. */
const MOST_BREAK_BONUS = 10;
const MOST_POINTS = 20;
const SEALED_ROUNDS = 3;

const ruleOf = ({ options }: State): string => (options.pointBids ? '6.2.1' : '6.2.2');

const otherSeat = ({ players }: State, seat: string): string => must(players.find((it) => it !== seat));

/** Bids are in half victory points for a duel, and in whole points of break bonus for a fleet action. */
function bidsAbove({ options }: State, amount: number | null, player: string): Action<'bid'>[] {
  const [step, most] = options.pointBids ? [0.5, MOST_POINTS] : [1, MOST_BREAK_BONUS];
  return Array.from(
    { length: most / step + 1 },
    (_, index) => ({ type: 'bid', player, amount: index * step }) as const,
  ).filter((bid) => amount === null || bid.amount > amount);
}

/** The winner takes the bolder side, and the other side gets what was bid. */
function award(game: Game, seat: string, amount: number): void {
  const { state } = game;
  const side = bolderSide(state) ?? state.sides[0].id;
  const terms = state.options.pointBids ? { bonusPoints: amount } : { breakBonus: Math.floor(amount) };
  editSide(game, side).seat = seat;
  Object.assign(editSide(game, enemyOf(state, side)), { seat: otherSeat(state, seat), ...terms });
  game.emit({ type: 'sideWon', rule: ruleOf(state), seat, side, amount });
}

const luckierSeat = (game: Game): string => seatOf(game.state, rollOff(game, 'bidding', ruleOf(game.state)));

/** Starts whichever bidding the options call for. */
export function openBidding(game: Game): void {
  const { sealedBids, openBids, pointBids } = game.state.options;
  if (sealedBids) game.next({ kind: 'sealedBids', round: 1 });
  else if (openBids || pointBids) game.next({ kind: 'auction', seat: luckierSeat(game), amount: null });
}

/** In a tournament, the seats bid for the side with the higher audacity. */
export const bids = parts.with(
  sealed('sealedBids', {
    asks: ['sealedBid'],
    takes: ['bid'],
    place: { before: ['turn'] },
    ask: (_context, _frame, _player, picks) => (picks.length === 0 ? { kind: 'sealedBid' } : null),
    offers: ({ state }, _frame, player) => bidsAbove(state, null, player),
    refuse: ({ state }, _frame, action) => refusal(state, action, () => 'BAD_BID'),
    resolve(game, { round }, picksOf) {
      for (const seat of game.state.players) game.readSecret(seat);
      const bids = game.state.players.flatMap(picksOf);
      for (const { player: seat, amount } of bids)
        game.emit({ type: 'bidMade', rule: '6.2.2', seat, amount, reveals: true });
      const amount = Math.max(...bids.map((bid) => bid.amount));
      const [best, rival] = bids.filter((bid) => bid.amount === amount);
      if (rival && round < SEALED_ROUNDS) game.next({ kind: 'sealedBids', round: round + 1 });
      else award(game, rival ? luckierSeat(game) : must(best).player, amount);
    },
  }),
  decision('auction', {
    asks: ['bid'],
    takes: ['bid', 'pass'],
    place: { before: ['turn'] },
    ask: ({ state }, { seat }) => ({ player: seat, kind: 'bid', rule: ruleOf(state) }),
    offers: ({ state }, { amount }, player) => [
      ...(amount === null ? [] : [{ type: 'pass', player } as const]),
      ...bidsAbove(state, amount, player),
    ],
    refuse: ({ state }, _frame, action) =>
      refusal(state, action, () => (action.type === 'pass' ? 'MUST_BID' : 'BAD_BID')),
    answer(game, frame, action) {
      const seat = otherSeat(game.state, frame.seat);
      if (action.type === 'pass') return award(game, seat, must(frame.amount));
      game.emit({ type: 'bidMade', rule: ruleOf(game.state), seat: frame.seat, amount: action.amount });
      game.next({ kind: 'auction', seat, amount: action.amount });
    },
  }),
);
