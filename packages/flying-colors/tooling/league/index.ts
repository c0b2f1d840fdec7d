import type { Scenario, ScenarioId } from 'age-of-sail/flying-colors';
import type { CheapPlan, League } from '../../../../bench/computer/league.js';
import { history } from './history.js';
import { tactics } from './tactics.js';

const plansAt = (scenario: ScenarioId, seat: string, ...names: (keyof typeof tactics)[]): CheapPlan[] =>
  names.map((name) => ({ title: tactics[name].title, setup: { scenario }, seat, player: () => tactics[name].choose }));

const sideWith = (id: string, nation: string, q: number): Scenario['sides'][number] => ({
  id,
  name: id,
  audacity: { [nation]: 1 },
  ships: [{ id, nation, counter: 'british-74', at: { q, r: -q / 2 }, heading: 1 }],
});

/** Every built-in battle favours a side, which damps what skill can show. This one favours neither. */
const equalShips: Scenario = {
  id: 'equal-ships',
  title: 'Two equal ships',
  year: 1800,
  turns: 20,
  windTowards: 1,
  map: { columns: 68, rows: 104 },
  special: { alwaysInCommand: true },
  sides: [sideWith('red', 'danish', -4), sideWith('blue', 'swedish', 4)],
};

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
  // Short actions that either side can win: a squadron, a chase, a duel with cards, and a level match.
  duels: [
    { scenario: 'cape-ortugal' },
    { scenario: 'goza-de-candia' },
    { scenario: 'bec-du-raz', options: { meetingDuel: true }, turnLimit: 15 },
    { scenario: equalShips },
  ],
  history,
};
