import type { Trials } from '../../../scripts/trials.js';

/** What the benchmark, the soak and the mutation tests need of this game. */
export const trials: Trials = {
  largest: { scenario: 'president-and-congress-v-belvidera', turnLimit: 40 },
  mutated: ['rules/maneuver', 'rules/speed', 'rules/gunnery', 'rules/damage', 'rules/boarding'],
  settings: { bidding: [{ method: 'open' }] },
  league: () => import('./league/index.js'),
};
