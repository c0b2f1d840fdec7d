import type { Trials } from '../../../scripts/trials.js';
import { scrum } from '../src/testing/scrum.js';

/** What the benchmark, the soak and the mutation tests need of this game. */
export const trials: Trials = {
  largest: { scenario: 'trafalgar' },
  mutated: ['rules/movement', 'rules/gunnery', 'rules/damage', 'rules/melee'],
  measure: async (engine) => (await import('./armada.js')).tenTimesTheShips(engine),
  // No built-in battle has oars or tows, so a made-up one is played too, and often, because it is short.
  moreScenarios: [scrum, scrum, scrum, scrum],
  league: () => import('./league/index.js'),
};
