import { defineRule } from '@age-of-sail/core/authoring';
import type { Scenario } from '../../model/scenario.js';
import { countSchema, destinationSchema, type Side } from '../../model/terms.js';
import { dateOf } from '../../pack/calendar.js';
import type { Context, Ending, Game } from '../builders.js';
import { showAllRaids } from './raid-markers.js';

const parts = defineRule({
  sections: ['24.3'],
  events: {
    /** The Allies mustered a fleet at an objective. */
    goalReached: {
      /** The port or hex. */
      goal: destinationSchema,
    },
  },
  outcomes: {
    /** A scenario with goals is judged by how many the Allies achieved. */
    goals: {
      /** How many the Allies achieved. */
      achieved: countSchema,
      /** How many they needed. */
      needed: countSchema,
    },
  },
});

/** How many goals the Allies have achieved, shown or not. */
const goalsAchieved = ({ state }: Context): number =>
  state.mustered.length + state.sites.filter(({ raided }) => raided).length;

/** The result by goals, if the game ended now. */
export function resultByGoals(context: Context, { needed, list }: NonNullable<Scenario['goals']>): Ending {
  const achieved = goalsAchieved(context);
  const scores = { british: list.length - achieved, allied: achieved };
  return { id: 'goals', params: { achieved, needed }, winner: achieved >= needed ? 'allied' : 'british', scores };
}

/** Ends the game if the Allies have achieved enough. */
export function checkGoals(game: Game): void {
  const { goals } = game.state.scenario;
  if (!goals || goalsAchieved(game) < goals.needed) return;
  showAllRaids(game);
  game.end(resultByGoals(game, goals));
}

/** A fleet has entered a port or a hex, which achieves a goal if it is big enough and in time. */
export function reachGoal(game: Game, side: Side, where: string, ships: number): void {
  const goal = game.state.scenario.goals?.list.find(({ id }) => id === where);
  if (side !== 'allied' || goal?.kind !== 'muster' || game.state.mustered.includes(where)) return;
  const date = dateOf(game);
  if (ships < goal.ships || date < goal.from || date > goal.until) return;
  game.edit('mustered').push(where);
  game.emit({ type: 'goalReached', rule: '24.3', goal: where, reveals: true });
  checkGoals(game);
}

/** Victory in a scenario that is won by goals and not by points. */
export const goals = parts.with();
