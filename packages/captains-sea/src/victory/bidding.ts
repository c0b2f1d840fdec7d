// §19.0 The option of bidding victory points for sides.
import { must } from '@age-of-sail/core/authoring';
import { MAX_BID } from '../actions.js';
import { refusal } from '../refusals.js';
import { otherSide, type Player } from '../terms.js';
import type { Game, Order, State } from '../types.js';
import { decision, sealed } from '../types.js';

const opponentOf = (state: State, player: Player): Player => must(state.players.find((other) => other !== player));

const bidsFor = (player: Player, sides: readonly Player[], least: number): Order<'bid'>[] =>
  sides.flatMap((side) =>
    Array.from(
      { length: MAX_BID + 1 - least },
      (_, more) => ({ type: 'bid', player, side, points: least + more }) as const,
    ),
  );

const unknownSide = (sides: readonly Player[]) =>
  refusal('UNKNOWN_SIDE', '19.0', `Bid for the ${sides.join(' or the ')} side.`);

/** Each rolls a die until one is higher. */
function higherRoller(game: Game): Player {
  for (;;) {
    const [first = 0, second = 0] = game.state.players.map((player) => {
      const roll = game.roll({ die: 'd6', label: `the ${player} player's bid`, rule: '19.0' });
      game.emit({ type: 'bidRolled', rule: '19.0', player, roll });
      return roll.total;
    });
    if (first !== second) return must(game.state.players[first > second ? 0 : 1]);
  }
}

function awardSide(game: Game, player: Player, name: Player, points: number): void {
  const side = game.state.sides[0].name === name ? 0 : 1;
  game.edit('sides', side).player = player;
  Object.assign(game.edit('sides', otherSide(side)), { player: opponentOf(game.state, player), fromBid: points });
  game.emit({ type: 'sideWon', rule: '19.0', player, side: name, points });
}

/** Starts the bidding, by the chosen method. */
export function openBidding(game: Game): void {
  if (game.state.options.bidding?.method !== 'open') game.next({ kind: 'sealedBids' });
  else game.next({ kind: 'openBid', player: higherRoller(game), standing: null });
}

/** Each names a side and a price. Only a side that both want is paid for, and a roll breaks a tie. */
export const sealedBids = sealed('sealedBids', {
  takes: ['bid'],
  ask: (_context, _frame, _player, picks) =>
    picks.length === 0
      ? { kind: 'bid', rule: '19.0', prompt: 'Name a side, and the points that you give for it.' }
      : null,
  offers: ({ state }, _frame, player) => bidsFor(player, state.players, 0),
  refuse: ({ state }) => unknownSide(state.players),
  resolve(game, _frame, picksOf) {
    const bids = game.state.players.flatMap(picksOf);
    for (const { player, side, points } of bids)
      game.emit({ type: 'bid', rule: '19.0', player, side, points, reveals: true });
    const [one, other] = [must(bids[0]), must(bids[1])];
    if (one.side !== other.side) return awardSide(game, one.player, one.side, 0);
    const higher = one.points > other.points ? one : other;
    awardSide(game, one.points === other.points ? higherRoller(game) : higher.player, higher.side, higher.points);
  },
});

/** The first bid names the side. The players then raise in turn until one passes. */
export const openBid = decision('openBid', {
  takes: ['bid', 'pass'],
  ask: (_context, { player, standing }) => ({
    player,
    kind: 'openBid',
    rule: '19.0',
    prompt: standing
      ? `Bid more than ${standing.points} for the ${standing.side} side, or pass.`
      : 'Open the bidding for a side.',
  }),
  offers: ({ state }, { standing }, player) =>
    standing
      ? [{ type: 'pass', player }, ...bidsFor(player, [standing.side], standing.points + 1)]
      : bidsFor(player, state.players, 0),
  refuse({ state }, { standing }, action) {
    if (action.type === 'pass') return refusal('BID_TOO_LOW', '19.0', 'You bid first, and may bid 0.');
    if (standing?.side !== action.side) return unknownSide(standing ? [standing.side] : state.players);
    return refusal('BID_TOO_LOW', '19.0', `Bid more than ${standing.points}, or pass.`);
  },
  answer(game, { player, standing }, action) {
    const opponent = opponentOf(game.state, player);
    if (action.type === 'pass') return awardSide(game, opponent, must(standing).side, must(standing).points);
    const { side, points } = action;
    game.emit({ type: 'bid', rule: '19.0', player, side, points });
    game.next({ kind: 'openBid', player: opponent, standing: { side, points } });
  },
});
