import type { ScenarioId } from 'age-of-sail/flying-colors';
import type { CheapPlan, League } from '../../../../bench/computer/league.js';
import { history } from './history.js';
import { tactics } from './tactics.js';

const plansAt = (scenario: ScenarioId, seat: string, ...names: (keyof typeof tactics)[]): CheapPlan[] =>
  names.map((name) => ({ title: tactics[name].title, setup: { scenario }, seat, player: () => tactics[name].choose }));

/** What the computer is measured against. */
export const league: League = {
  plans: [
    ...plansAt('cape-ortugal', 'french', 'bolt', 'run', 'hitAndRun', 'ram', 'turtle', 'dismast', 'behead', 'hide'),
    ...plansAt('cape-ortugal', 'british', 'ram', 'behead', 'hide'),
    ...plansAt('bec-du-raz', 'french', 'bolt', 'rush', 'longBowls'),
    ...plansAt('bec-du-raz', 'british', 'ram', 'dismast', 'hull'),
    ...plansAt('goza-de-candia', 'british', 'bolt', 'rush', 'turtle'),
    ...plansAt('goza-de-candia', 'french', 'ram', 'dismast'),
    ...plansAt('el-ferrol', 'spanish', 'bolt', 'turtle'),
    ...plansAt('el-ferrol', 'british', 'ram', 'behead'),
    ...plansAt('algeciras', 'french', 'turtle', 'dismast'),
    ...plansAt('minorca', 'french', 'bolt'),
    ...plansAt('nile', 'french', 'turtle'),
    ...plansAt('trafalgar', 'allied', 'bolt', 'behead'),
  ],
  // Short actions that either side can win: a squadron, a chase, and a duel with cards.
  duels: [
    { scenario: 'cape-ortugal' },
    { scenario: 'goza-de-candia' },
    { scenario: 'bec-du-raz', options: { meetingDuel: true }, turnLimit: 15 },
  ],
  history,
};
