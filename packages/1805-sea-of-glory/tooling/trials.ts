import type { Trials } from '../../../scripts/trials.js';

/** What the benchmark, the soak and the mutation tests need of this game. */
export const trials: Trials = {
  largest: { scenario: 'campaign' },
  mutated: ['rules/movement', 'rules/battle'],
  league: () => import('./league/index.js'),
};
