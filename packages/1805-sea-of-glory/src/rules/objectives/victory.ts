import { defineRule, must } from '@age-of-sail/core/authoring';
import { countSchema, enemyOf, SIDES, type Side, sideOf } from '../../model/terms.js';
import { counterOf, orderOf } from '../../pack/components.js';
import type { Context, Ending, Game } from '../builders.js';
import { resultByGoals } from './goals.js';
import { sitesIn } from './objective-chits.js';
import { showAllRaids } from './raid-markers.js';
import { isAtWar } from './united-states.js';

const parts = defineRule({
  sections: ['23.1'],
  outcomes: {
    /** The victory points are counted. */
    points: {
      /** Britain's points. */
      british: countSchema,
      /** The Allies' points. */
      allied: countSchema,
    },
  },
});

/** Each side's victory points as they stand, with every Raided? marker turned over (23.1). */
function victoryPoints(context: Context): Record<Side, number> {
  const { state, pack } = context;
  const points = { british: 0, allied: 0 };
  for (const { id, napoleon, pitt, napoleonTaken, pittTaken } of state.objectives) {
    const raids = sitesIn(context, id).filter(({ raided }) => raided).length;
    if (napoleonTaken || raids > 0) points.allied += napoleon ?? 0;
    if (pittTaken || raids >= pack.objectives.raidsForPitt) points.allied += pitt ?? 0;
    else if (raids === 0) points.british += pitt ?? 0;
  }
  for (const id of state.directives.scored)
    points.allied += must(pack.objectives.directives.find((it) => it.id === id)).points;
  for (const { id, success } of state.settled) if (!success) points.allied += orderOf(pack, id).points;
  if (isAtWar(context)) points.allied += pack.admiralty.warPoints;
  const algiers = state.holders[pack.objectives.algiers.port];
  if (algiers) points[algiers] += pack.objectives.algiers.points;
  const scoreShip = (id: string, as: 'sunk' | 'prize'): void => {
    const counter = counterOf(pack, id);
    points[enemyOf(sideOf(counter.nation))] += counter[as];
  };
  // A prize that has not reached a major port counts as sunk.
  const inTow = [...SIDES.flatMap((side) => state.blocks[side]), ...Object.values(state.harbours)].flatMap(
    ({ prizes }) => prizes,
  );
  for (const id of [...state.losses.sunk, ...inTow]) scoreShip(id, 'sunk');
  for (const id of state.losses.prizes) scoreShip(id, 'prize');
  return points;
}

/** The result if the game ended now. */
export function score(context: Context): Ending {
  const { goals } = context.state.scenario;
  if (goals) return resultByGoals(context, goals);
  const scores = victoryPoints(context);
  const { british, allied } = scores;
  const winner = british === allied ? null : british > allied ? 'british' : 'allied';
  return { id: 'points', params: { british, allied }, winner, scores };
}

/** Turns over the last Raided? markers and ends the game. */
export function finishGame(game: Game): void {
  showAllRaids(game);
  game.end(score(game));
}

/** After the last turn, the side with more victory points wins. */
export const victory = parts.with();
