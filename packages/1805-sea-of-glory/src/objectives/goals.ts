// Victory in a scenario that is won by goals and not by points (§24.3).
import { dateOf } from '../administration/calendar.js';
import type { Side } from '../terms.js';
import type { Context, Game } from '../types.js';
import { finishGame } from './victory.js';

/** How many goals the Allies have achieved, shown or not. */
export const goalsAchieved = ({ state }: Context): number =>
  state.mustered.length + state.sites.filter(({ raided }) => raided).length;

/** Ends the game if the Allies have achieved enough. */
export function checkGoals(game: Game): void {
  const { goals } = game.state.scenario;
  if (goals && goalsAchieved(game) >= goals.needed) finishGame(game);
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
