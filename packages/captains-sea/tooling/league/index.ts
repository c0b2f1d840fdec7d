import type { CheapPlan, League } from '../../../../bench/computer/league.js';
import { engine } from '../../src/game.js';
import type { Player } from '../../src/model/terms.js';
import type { ScenarioId } from '../../src/pack/scenarios/index.js';
import type { Action } from '../../src/rules/index.js';
import type { View } from '../../src/view/schema.js';
import { history } from './history.js';
import { PLANS } from './plans.js';

/** How a game differs from the usual one, and what that adds to a title. */
const VARIANTS = {
  usual: [{ turnLimit: 40 }, ''],
  short: [{ turnLimit: 10 }, ', for 10 turns'],
  bidding: [{ turnLimit: 40, options: { bidding: true } }, ''],
} as const;

function entries(
  scenario: ScenarioId,
  seat: Player,
  names: readonly (keyof typeof PLANS)[],
  variant: keyof typeof VARIANTS = 'usual',
): CheapPlan[] {
  const [setup, more] = VARIANTS[variant];
  return names.map((name) => {
    const [title, habit] = PLANS[name];
    const player = () => (view: View, legal: readonly Action[], seed: number) =>
      habit(view, legal) ?? engine.suggestAction(view, legal, seed);
    return { title: title + more, setup: { scenario, ...setup }, seat, player };
  });
}

/** What the computer is measured against. Each plan is entered where it did best, or was first found. */
export const league: League = {
  plans: [
    ...entries('chesapeake-v-shannon', 'american', ['rush', 'ambush', 'gunsThenBoard', 'ram', 'noGuard']),
    ...entries('chesapeake-v-shannon', 'british', ['reach', 'turtle']),
    ...entries('chesapeake-v-shannon', 'british', ['bait'], 'short'),
    ...entries('president-v-belvidera', 'british', ['run', 'runHard', 'reach', 'snipe']),
    ...entries('president-v-belvidera', 'american', ['hitAndRun']),
    ...entries('congress-v-curlew', 'british', ['rush', 'run']),
    ...entries('congress-v-curlew', 'american', ['gunsThenBoard']),
    ...entries('constitution-v-guerriere', 'british', ['runHard']),
    ...entries('constitution-v-java', 'british', ['rush', 'loiter']),
    ...entries('constitution-v-java', 'american', ['bidHigh'], 'bidding'),
    ...entries('constitution-v-java', 'british', ['bidRunner'], 'bidding'),
    ...entries('united-states-v-macedonian', 'british', ['reach', 'loiter']),
    ...entries('constellation-v-insurgente', 'american', ['snipe']),
    ...entries('constellation-v-insurgente', 'french', ['lateAmbush', 'chain']),
    ...entries('constellation-v-vengeance', 'american', ['reach', 'turtle']),
    ...entries('congress-v-galatea', 'american', ['hitAndRun']),
    ...entries('president-v-endymion', 'british', ['bait']),
    ...entries('president-and-congress-v-belvidera', 'british', ['turtle']),
  ],
  duels: [
    { scenario: 'chesapeake-v-shannon', turnLimit: 20 },
    { scenario: 'constellation-v-insurgente', turnLimit: 20 },
  ],
  history,
};
