import { defineRule, must, wholeSchema } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import {
  bySide,
  bySideSchema,
  enemyOf,
  type Player,
  playerSchema,
  SIDES,
  type Side,
  sideSchema,
} from '../../model/nations.js';
import { countSchema } from '../../model/pieces.js';
import { decision, type Game, sealed } from '../builders.js';
import { award } from '../scoring/points.js';

const HIGHEST_BID = 200;

/** The victory points that a seat will give its opponent. */
export const bidSchema = wholeSchema(0, HIGHEST_BID);

const parts = defineRule({
  sections: ['11.E'],
  options: {
    /**
     * The players make sealed bids of 0 to 200 victory points for the side that they want. `view.seats` and `view.side`
     * say who has which; `winner` and `scores` go by seat.
     */
    bidding: { rule: '11.E' },
  },
  frames: { bidding: {}, chooseSide: { player: playerSchema, bid: bidSchema } },
  decisions: {
    /** Which side a seat wants, and what it will give for it. Sealed. */
    bid: {},
    /** Which side the winner of the bid or the toss takes. */
    chooseSide: {},
  },
  actions: {
    /** Secretly bids victory points to play a side. */
    bid: {
      side: sideSchema,
      /** The victory points that the seat will give its opponent. */
      points: bidSchema,
    },
    /** Takes a side, having won the bid or the toss. */
    chooseSide: {
      /** The side that the seat will play. */
      side: sideSchema,
    },
  },
  events: {
    /** Both bids are shown. */
    bidsRevealed: {
      /** By seat, the side that it wants and the points that it bid. */
      bids: bySideSchema(
        z.strictObject({
          side: sideSchema,
          /** The victory points that were bid. */
          points: countSchema,
        }),
      ),
    },
    /** A coin settles equal bids. */
    coinTossed: {
      /** The seat that chooses. */
      winner: playerSchema,
    },
    /** The sides are settled. */
    sidesTaken: {
      /** The seat that plays each side. */
      seats: bySideSchema(playerSchema),
    },
  },
  rolls: {
    /** The toss that settles equal bids. */
    coin: {},
  },
});

function takeSide(game: Game, player: Player, side: Side): void {
  const seats = bySide((it) => (it === side ? player : enemyOf(player)));
  game.edit().seats = seats;
  game.emit({ type: 'sidesTaken', rule: '11.E', seats });
  game.next({ kind: 'beginGame' });
}

/** Each seat names a side and a bid. If both want the same side, the higher chooses and the other starts with that bid. */
export const bidding = parts.with(
  sealed('bidding', {
    asks: ['bid'],
    takes: ['bid'],
    place: { phases: ['bidding'], next: [] },
    ask: (_context, _frame, _player, picks) => (picks.length > 0 ? null : { kind: 'bid' }),
    offers: (_context, _frame, player) =>
      SIDES.flatMap((side) =>
        Array.from({ length: HIGHEST_BID + 1 }, (_, points) => ({ type: 'bid', player, side, points }) as const),
      ),
    resolve(game, _frame, picksOf) {
      const bids = bySide((player) => {
        const { side, points } = must(picksOf(player)[0]);
        return { side, points };
      });
      game.emit({ type: 'bidsRevealed', rule: '11.E', bids, reveals: true });
      if (bids.england.side !== bids.europe.side) takeSide(game, 'england', bids.england.side);
      else if (bids.england.points === bids.europe.points) {
        const winner = game.draw({ id: 'coin' }, SIDES);
        game.emit({ type: 'coinTossed', rule: '11.E', winner });
        game.next({ kind: 'chooseSide', player: winner, bid: 0 });
      } else {
        const player = bids.england.points > bids.europe.points ? 'england' : 'europe';
        game.next({ kind: 'chooseSide', player, bid: bids[player].points });
      }
    },
  }),
  decision('chooseSide', {
    asks: ['chooseSide'],
    takes: ['chooseSide'],
    place: { phases: ['bidding'], next: [] },
    ask: (_context, { player }) => ({ player, kind: 'chooseSide' }),
    offers: (_context, _frame, player) => SIDES.map((side) => ({ type: 'chooseSide', player, side })),
    answer(game, { player, bid }, { side }) {
      takeSide(game, player, side);
      award(game, enemyOf(side), bid, 'bid', '11.E');
    },
  }),
);
