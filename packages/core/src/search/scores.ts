// The arithmetic of results, which the search, the games' computers and the benchmark share.
import { sumBy } from '../lists.js';

/** What a game's winner means to a seat: a win is 1, and a draw a half. */
export const resultFor = (winner: string | null, seat: string): number =>
  winner === null ? 0.5 : Number(winner === seat);

/** The chance for some log-odds: from 0 to 1, and a half at 0. */
export const logistic = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));

/** The mean of some numbers. */
export const average = (values: readonly number[]): number => sumBy(values, (value) => value) / values.length;
