import type { League } from '../../../../bench/computer/league.js';

/** What the computer is measured against. */
export const league: League = { plans: [], duels: [], history: () => [] };
