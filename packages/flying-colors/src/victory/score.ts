// Victory points and victory levels (3.9.1, 3.9.2, 5.2).
import type { Outcome } from '@age-of-sail/core';
import { enemyOf, homeSideOf, isMeeker, sideOf } from '../fleet/sides.js';
import type { Position, Ship } from '../types.js';

/** The share of a ship's points that her original enemy has earned. */
function shareOf(position: Position, ship: Ship): number {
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

const hasPrize = (position: Position, side: string): boolean =>
  position.ships.some((ship) => homeSideOf(position, ship) !== side && (ship.captured || ship.struck));

/** The outcome with a winning side, or a draw. `reason` is given the winner's name. */
export function outcomeFor(
  position: Position,
  side: string | null,
  rule: string,
  reason: (name: string) => string,
): Outcome {
  const scores = Object.fromEntries(position.sides.map(({ id, seat }) => [seat, pointsOf(position, id)]));
  if (side === null) return { winner: null, reason: reason(''), rule, scores };
  const { seat, name } = sideOf(position, side);
  if (position.battle.special.mustTakePrize !== side || hasPrize(position, side)) {
    return { winner: seat, reason: reason(name), rule, scores };
  }
  const other = sideOf(position, enemyOf(position, side));
  return {
    winner: other.seat,
    reason: `The ${other.name} win a marginal victory: the ${name} took no prize.`,
    rule,
    scores,
  };
}

/** The result on points. A tie is a marginal victory for the side with lower audacity. */
export function onPoints(position: Position, rule = '3.9.2', level = 'victory'): Outcome {
  const [a, b] = position.sides;
  const [ofA, ofB] = [pointsOf(position, a.id), pointsOf(position, b.id)];
  const tally = `${Math.max(ofA, ofB)} points to ${Math.min(ofA, ofB)}`;
  if (ofA !== ofB)
    return outcomeFor(position, ofA > ofB ? a.id : b.id, rule, (name) => `The ${name} win a ${level}, by ${tally}.`);
  const meeker = position.sides.find(({ id }) => isMeeker(position, id));
  return outcomeFor(position, meeker?.id ?? null, rule, (name) =>
    name ? `The ${name} win a marginal victory, with lower audacity and ${tally}.` : `The battle is drawn, ${tally}.`,
  );
}
