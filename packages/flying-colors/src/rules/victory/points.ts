import { defineRule, type Keyed } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { sideId } from '../../model/ids.js';
import type { Ship } from '../../model/pieces.js';
import type { Position } from '../../model/position.js';
import { enemyOf, homeSideOf, isMeeker, seatOf, sideOf } from '../../model/sides.js';
import type { Ending, Types } from '../builders.js';

const parts = defineRule({
  sections: ['3.9.2', '3.9.1'],
  outcomes: {
    /** A side has more victory points. */
    onPoints: { side: sideId, points: z.number(), against: z.number(), bothBroke: z.boolean() },
    /** The points are level, and one side has the lower audacity. */
    lowerAudacity: { side: sideId, points: z.number() },
    /** The points are level, and so is audacity. */
    drawn: { points: z.number() },
    /** The side that would have won had to take a prize, and has not. */
    noPrize: { side: sideId, loser: sideId },
  },
});

/** The share of a ship's points that her original enemy has earned. */
export function shareOf(position: Position, ship: Ship): number {
  if (ship.status === 'sunk' || ship.status === 'awash') return 1;
  const wear = ship.damaged ? 0.5 : 1;
  if (ship.captured) return 2 * wear;
  // 5.2.1: an attacker that leaves a duel counts as sunk.
  if (ship.status === 'left' && position.battle.duel && sideOf(position, ship.side).attacker) return 1;
  // To retake her cancels the points for her damage too.
  if (ship.retaken && ship.damaged) return 0;
  if (ship.status !== 'left') return ship.damaged ? 0.5 : 0;

  return isMeeker(position, ship.side) ? 0.5 : wear;
}

/** A side's victory points as things stand. */
export function pointsOf(position: Position, side: string): number {
  let points = sideOf(position, side).bonusPoints;
  for (const ship of position.ships) {
    if (homeSideOf(position, ship) !== side) points += shareOf(position, ship) * ship.counter.points;
  }
  for (const commander of position.commanders)
    if (commander.lost && commander.side !== side) points += commander.values.points;
  return points;
}

export const hasPrize = (position: Position, side: string): boolean =>
  position.ships.some((ship) => homeSideOf(position, ship) !== side && (ship.captured || ship.struck));

type Why = Keyed<Types['Messages']['outcomes'], 'id'>;

/** The outcome with a winning side, or a draw. */
export function outcomeFor(position: Position, side: string | null, rule: string, why: Why): Ending {
  const scores = Object.fromEntries(position.sides.map(({ id, seat }) => [seat, pointsOf(position, id)]));
  if (side === null || position.battle.special.mustTakePrize !== side || hasPrize(position, side)) {
    return { winner: side && seatOf(position, side), ...why, rule, scores };
  }
  const other = enemyOf(position, side);
  return { winner: seatOf(position, other), id: 'noPrize', params: { side: other, loser: side }, rule, scores };
}

/** The result on points. A tie is a marginal victory for the side with lower audacity. */
export function onPoints(position: Position, rule = '3.9.2', bothBroke = false): Ending {
  const [a, b] = position.sides;
  const [ofA, ofB] = [pointsOf(position, a.id), pointsOf(position, b.id)];
  const [points, against] = [Math.max(ofA, ofB), Math.min(ofA, ofB)];
  if (ofA !== ofB) {
    const side = ofA > ofB ? a.id : b.id;
    return outcomeFor(position, side, rule, { id: 'onPoints', params: { side, points, against, bothBroke } });
  }
  const side = position.sides.find(({ id }) => isMeeker(position, id))?.id;
  return side
    ? outcomeFor(position, side, rule, { id: 'lowerAudacity', params: { side, points } })
    : outcomeFor(position, null, rule, { id: 'drawn', params: { points } });
}

/** Each side scores for the harm that it has done, and the higher score wins. */
export const points = parts.with();
