import type { ScoreSheet } from '@age-of-sail/core';
import { type BareModifier, condition, ruling, seatScore } from '@age-of-sail/core/authoring';
import type { Ship, Side } from '../../model/pieces.js';
import { homeSideOf } from '../../model/sides.js';
import { hasPrize, pointsOf, shareOf } from '../../rules/victory/points.js';
import type { View } from '../schema.js';
import type { Scope } from './scope.js';

/** Each side's victory points as things stand, by side id (3.9.1). */
export const victoryPoints = ({ view }: Scope): Readonly<Record<string, number>> =>
  Object.fromEntries(view.sides.map(({ id }) => [id, pointsOf(view, id)]));

function fateOf({ status, captured }: Ship): string {
  if (status === 'sunk' || status === 'awash') return 'sunk';
  return captured ? 'captured' : status === 'left' ? 'left' : 'damaged';
}

const partsOf = (view: View, { id, bonusPoints }: Side): BareModifier[] => [
  { id: 'message.bidPoints', value: bonusPoints },
  ...view.ships
    .filter((ship) => homeSideOf(view, ship) !== id)
    .map((ship) => ({
      id: 'message.shipPoints',
      value: shareOf(view, ship) * ship.counter.points,
      params: { ship: ship.id, fate: fateOf(ship) },
    })),
  ...view.commanders
    .filter(({ lost, side }) => lost && side !== id)
    .map((it) => ({ id: 'message.commanderPoints', value: it.values.points, params: { commander: it.id } })),
];

/** The points for each ship and commander, and the ways to win (3.9). */
export function scoreSheet({ view, words }: Scope): ScoreSheet {
  const { sides, battle, outcome, turnLimit } = view;
  const term = (name: string, params: Record<string, unknown>, isDone: boolean) =>
    condition(ruling(words, `message.${name}`, params), isDone, outcome !== null);
  const last = Math.min(battle.turns ?? Number.POSITIVE_INFINITY, turnLimit ?? Number.POSITIVE_INFINITY);
  const isOnPoints = ['outcome.onPoints', 'outcome.lowerAudacity', 'outcome.drawn'].includes(outcome?.id ?? '');
  return {
    scores: sides.map((side) => seatScore(words, side.seat, partsOf(view, side))),
    isPartial: false,
    conditions: [
      term('winOnPoints', { turn: Number.isFinite(last) ? last : null }, isOnPoints),
      ...sides.flatMap(({ id: side, shaken, attacker }) => [
        term('shaken', { side }, shaken.length > 0),
        ...(battle.duel
          ? []
          : [term('winByBreak', { side }, outcome?.id === 'outcome.broken' && outcome.params.loser === side)]),
        ...(battle.special.mustTakePrize === side ? [term('mustTakePrize', { side }, hasPrize(view, side))] : []),
        ...(battle.duel === 'chase' && !attacker
          ? [term('winByEscape', { side }, outcome?.id === 'outcome.escaped')]
          : []),
      ]),
    ],
  };
}
