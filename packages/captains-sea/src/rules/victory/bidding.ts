import { defineRule, must, quoted, rollSchema, wholeSchema } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { standingBidSchema } from '../../model/position.js';
import { countSchema, MAX_BID, otherSide, type Player, playerSchema } from '../../model/terms.js';
import { type Action, type Cause, decision, type Game, type State, sealed } from '../builders.js';
import { inPhase } from '../places.js';

const parts = defineRule({
  sections: ['19.0'],
  options: {
    /**
     * The players bid up to 200 victory points for the side that they want. `view.sides[].player` says who has which.
     */
    bidding: {
      rule: '19.0',
      settings: z.strictObject({
        /** Whether each bids once in secret, or they raise in turn. */
        method: z.enum(['sealed', 'open']).default('sealed'),
      }),
    },
  },
  frames: { sealedBids: {}, openBid: { player: playerSchema, standing: standingBidSchema.nullable() } },
  decisions: {
    /** Which side a seat wants, and what it will give for it. */
    bid: {},
    /** Whether a seat raises the bid. */
    openBid: { standing: standingBidSchema.nullable() },
  },
  actions: {
    /** Offers the opponent victory points for the right to play a side. */
    bid: {
      /** The side, by its usual seat. */
      side: playerSchema,
      /** The points offered. */
      points: wholeSchema(0, MAX_BID),
    },
  },
  events: {
    /** A player bid for a side. */
    bid: {
      player: playerSchema,
      /** The side, by its usual seat. */
      side: playerSchema,
      /** The points offered. */
      points: countSchema,
    },
    /** A player rolled to bid first, or to break a tie. The higher roll wins. */
    bidRolled: { player: playerSchema, roll: rollSchema },
    /** Bidding gave a player a side. */
    sideWon: {
      player: playerSchema,
      /** The side, by its usual seat. */
      side: playerSchema,
      /** The points that his opponent gets for it. */
      points: countSchema,
    },
  },
  refusals: {
    /** That side is not being bid for. */
    UNKNOWN_SIDE: {
      /** The sides that are. */
      sides: z.array(playerSchema),
    },
    /** The bid does not beat the last one. */
    BID_TOO_LOW: { standing: standingBidSchema.nullable() },
  },
  rolls: {
    /** A player's roll to bid first, or to break a tie. */
    bid: { player: playerSchema },
  },
});

const opponentOf = (state: State, player: Player): Player => must(state.players.find((other) => other !== player));

const bidsFor = (player: Player, sides: readonly Player[], least: number): Action<'bid'>[] =>
  sides.flatMap((side) =>
    Array.from(
      { length: MAX_BID + 1 - least },
      (_, more) => ({ type: 'bid', player, side, points: least + more }) as const,
    ),
  );

const unknownSide = (sides: readonly Player[]): Cause => ({ code: 'UNKNOWN_SIDE', params: { sides } });

/** Each rolls a die until one is higher. */
function higherRoller(game: Game): Player {
  for (;;) {
    const [first = 0, second = 0] = game.state.players.map((player) => {
      const roll = game.roll({ id: 'bid', params: { player }, die: 'd6' });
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

/** The players may bid victory points for sides, sealed or in the open. */
export const bidding = parts.with(
  // Each names a side and a price. Only a side that both want is paid for, and a roll breaks a tie.
  sealed('sealedBids', {
    asks: ['bid'],
    takes: ['bid'],
    place: inPhase('bidding', 'phase'),
    ask: (_context, _frame, _player, picks) => (picks.length === 0 ? { kind: 'bid' } : null),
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
  }),
  // The first bid names the side. The players then raise in turn until one passes.
  decision('openBid', {
    asks: ['openBid'],
    takes: ['bid', 'pass'],
    place: inPhase('bidding', 'phase'),
    validate({ state }, { player, standing }, report) {
      for (const seat of [player, standing?.side]) {
        if (seat && !state.players.includes(seat)) report([], `names ${quoted(seat)}, which is not a seat`);
      }
    },
    ask: (_context, { player, standing }) => ({ player, kind: 'openBid', params: { standing } }),
    offers: ({ state }, { standing }, player) =>
      standing
        ? [{ type: 'pass', player }, ...bidsFor(player, [standing.side], standing.points + 1)]
        : bidsFor(player, state.players, 0),
    refuse: ({ state }, { standing }, action) =>
      action.type === 'pass' || standing?.side === action.side
        ? { code: 'BID_TOO_LOW', params: { standing } }
        : unknownSide(standing ? [standing.side] : state.players),
    answer(game, { player, standing }, action) {
      const opponent = opponentOf(game.state, player);
      if (action.type === 'pass') return awardSide(game, opponent, must(standing).side, must(standing).points);
      const { side, points } = action;
      game.emit({ type: 'bid', rule: '19.0', player, side, points });
      game.next({ kind: 'openBid', player: opponent, standing: { side, points } });
    },
  }),
);
