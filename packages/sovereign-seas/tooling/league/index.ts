import type { League } from '../../../../bench/computer/league.js';
import { history } from './history.js';
import { plans } from './plans.js';

/** What the computer is measured against. */
export const league: League = {
  plans,
  duels: [{ scenario: 'seven-years-war' }, { scenario: 'maritime-war' }],
  history,
};
