// 11.O
import { rollDice } from '../table.js';
import type { Play, State } from '../types.js';

/** Added to one die for the number of Russian ships. */
export const RUSSIAN_SHIPS = 6;
/** The Russian leaders drawn each year. */
export const RUSSIAN_LEADERS = 2;

/** The year in which they first come. */
export const RUSSIANS_FROM = 1795;

const GONE_BY = 1801;
const LEAVE_ON: Readonly<Record<number, number>> = { 1798: 3, 1799: 4, 1800: 5 };

/** Whether Russians are drawn this year. */
export const russiansServe = (state: State): boolean =>
  state.options.russians === true && state.year >= RUSSIANS_FROM && !state.russiansGone;

/** From 1798 the Russians may go home for good. */
export function checkRussians(game: Play): void {
  const { options, russiansGone, year } = game.state;
  const leaveOn = LEAVE_ON[year];
  if (!options.russians || russiansGone || (leaveOn === undefined && year < GONE_BY)) return;
  const roll = leaveOn === undefined ? null : rollDice(game, 1, '11.O', 'the Russian alliance');
  const stay = roll !== null && roll.total > (leaveOn ?? 6);
  game.edit().russiansGone = !stay;
  game.emit({ type: 'russiansChecked', rule: '11.O', roll, stay });
}
