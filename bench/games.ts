import type { Setup } from 'age-of-sail/core';

/** Each game's largest scenario. */
export const LARGEST: Readonly<Record<string, Omit<Setup, 'seed'>>> = {
  'flying-colors': { scenario: 'trafalgar' },
  'captains-sea': { scenario: 'president-and-congress-v-belvidera', turnLimit: 40 },
  'sovereign-seas': { scenario: 'long-campaign' },
  '1805-sea-of-glory': { scenario: 'campaign' },
};
