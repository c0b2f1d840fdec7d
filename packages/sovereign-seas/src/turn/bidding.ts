// 11.E and 11.F
import { must } from '@age-of-sail/core/authoring';
import { HIGHEST_BID } from '../actions.js';
import { bySide, enemyOf, SIDES, type Side } from '../nations.js';
import { award } from '../scoring/points.js';
import { sideOf } from '../table.js';
import { decision, type Play, type Player, procedure, sealed } from '../types.js';

function takeSide(game: Play, player: Player, side: Side): void {
  const seats = bySide((it) => (it === side ? player : enemyOf(player)));
  game.edit().seats = seats;
  game.emit({ type: 'sidesTaken', rule: '11.E', seats });
  game.next({ kind: 'beginGame' });
}

/** Each seat names a side and a bid. Bids count only if both want the same side. */
export const bidding = sealed('bidding', {
  takes: ['bid'],
  ask: (_position, _frame, _player, picks) =>
    picks.length > 0
      ? null
      : {
          kind: 'bid',
          rule: '11.E',
          prompt: 'Name the side that you want, and the victory points that you will give for it.',
        },
  offers: (_position, _frame, player) =>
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
      const winner = game.draw({ label: 'the toss of a coin', rule: '11.E' }, SIDES);
      game.emit({ type: 'coinTossed', rule: '11.E', winner });
      game.next({ kind: 'chooseSide', player: winner, bid: 0 });
    } else {
      const player = bids.england.points > bids.europe.points ? 'england' : 'europe';
      game.next({ kind: 'chooseSide', player, bid: bids[player].points });
    }
  },
});

/** The winner takes a side, and the loser starts with the winning bid. */
export const chooseSide = decision('chooseSide', {
  takes: ['chooseSide'],
  ask: (_position, { player }) => ({ player, kind: 'chooseSide', rule: '11.E', prompt: 'Choose your side.' }),
  offers: (_position, _frame, player) => SIDES.map((side) => ({ type: 'chooseSide', player, side })),
  answer(game, { player, bid }, { side }) {
    takeSide(game, player, side);
    award(game, enemyOf(side), bid, 'bid', '11.E');
  },
});

/** Gives any handicap, once the sides are known. */
export const beginGame = procedure('beginGame', (game) => {
  const { handicap } = game.state.options;
  if (handicap) {
    const side = handicap.follows === 'side' ? handicap.player : sideOf(game.state, handicap.player);
    award(game, side, handicap.points, 'handicap', '11.F');
  }
  game.edit().phase = 'forces';
  game.next({ kind: 'beginWar' });
});
