// Bidding for the side with the higher audacity (6.2).
import { must } from '@age-of-sail/core/authoring';
import { bolderSide, editSide, enemyOf, seatOf } from '../fleet/sides.js';
import { refusal } from '../refusals.js';
import { rollOff } from '../rolls.js';
import { decision, type Game, type Move, type State, sealed } from '../types.js';

/** A bonus of 10 already makes a break all but impossible. */
const MOST_BREAK_BONUS = 10;
const MOST_POINTS = 20;
const SEALED_ROUNDS = 3;

const ruleOf = ({ options }: State): string => (options.pointBids ? '6.2.1' : '6.2.2');
const otherSeat = ({ players }: State, seat: string): string => must(players.find((it) => it !== seat));

/** Bids are in half victory points for a duel, and in whole points of break bonus for a fleet action. */
function bidsAbove({ options }: State, amount: number | null, player: string): Move<'bid'>[] {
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

/** Both bid in secret. After three ties, the dice decide. */
export const sealedBids = sealed('sealedBids', {
  takes: ['bid'],
  ask: (_context, _frame, _player, picks) =>
    picks.length === 0
      ? { kind: 'sealedBid', rule: '6.2.2', prompt: 'Bid a break bonus to play the bolder side.' }
      : null,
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
});

/** The seats raise in turn until one gives up. The first must open, if only with 0. */
export const auction = decision('auction', {
  takes: ['bid', 'pass'],
  ask: ({ state }, { seat }) => ({
    player: seat,
    kind: 'bid',
    rule: ruleOf(state),
    prompt: 'Bid to play the bolder side.',
  }),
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
});
