import { engine, type SeaOfGlory } from 'age-of-sail/1805-sea-of-glory';
import type { HostedGame } from '../../host/rules.js';

/** 1805: Sea of Glory, for the host. */
export const hosted: HostedGame<SeaOfGlory> = {
  engine,
  hasSecrets: () => true,
  risky: ['raid', 'invade', 'cross', 'negotiate', 'search'],
  result({ events }) {
    const attempt = events.find((event) => 'success' in event);
    return attempt ? (attempt.success ? 'success' : 'failure') : null;
  },
};
