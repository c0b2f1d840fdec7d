import type { Trials } from '../../../scripts/trials.js';

/** What the benchmark, the soak and the mutation tests need of this game. */
export const trials: Trials = {
  largest: { scenario: 'long-campaign' },
  mutated: ['rules/movement', 'rules/combat'],
  settings: { handicap: [{ player: 'europe', points: 30, follows: 'side' }] },
  league: () => import('./league/index.js'),
};
