import type { ScoreSheet } from '@age-of-sail/core';
import { condition, idsOf, ruling, seatScore } from '@age-of-sail/core/authoring';
import { SIDES } from '../../model/terms.js';
import { DRAW_MARGIN } from '../../rules/victory/score.js';
import { victoryPoints } from './displays.js';
import type { Scope } from './scope.js';

/** The points for hits, prizes and handicaps, and how the game ends (18.0, 19.0). */
export function scoreSheet({ view, words }: Scope): ScoreSheet {
  const { outcome, ships } = view;
  const isOver = outcome !== null;
  return {
    scores: victoryPoints({ view }).map(({ player, hits, multiplier, prizes, bonus, fromBid, total }) =>
      seatScore(words, player, [
        { id: 'message.hitPoints', value: total - prizes - bonus - fromBid, params: { hits, multiplier } },
        // A captain who concedes strikes, though his ships are not marked.
        { id: 'message.prizePoints', value: prizes + (outcome?.scores[player] ?? total) - total },
        { id: 'message.bonusPoints', value: bonus },
        { id: 'message.bidPoints', value: fromBid },
      ]),
    ),
    isPartial: false,
    conditions: [
      ...SIDES.map((side) => {
        const own = ships.filter((ship) => ship.side === side);
        const isLost = own.every(({ fate }) => fate);
        return condition(ruling(words, 'message.endsOnLoss', { ships: idsOf(own) }), isLost, isOver);
      }),
      condition(
        ruling(words, 'message.winOnPoints', { margin: DRAW_MARGIN }),
        outcome?.id === 'outcome.onPoints' && outcome.winner !== null,
        isOver,
      ),
    ],
  };
}
