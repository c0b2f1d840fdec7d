import { wholeSchema } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { sideSchema } from './nations.js';

const handicap = z.strictObject({
  /** Who starts with the points. */
  player: sideSchema.default('england'),
  points: wholeSchema(0, 1000).default(10),
  /** Where sides are bid for: whether `player` names a seat, whichever side it gets, or a side. */
  follows: z.enum(['seat', 'side']).default('seat'),
});

/** The sixteen optional rules of section 11. */
export const options = {
  onStation: { title: 'On station', rule: '11.A1' },
  longVoyages: { title: 'Long voyages', rule: '11.A2' },
  weather: { title: 'Weather', rule: '11.B' },
  revolution: { title: 'Revolution', rule: '11.C' },
  delayedRepair: { title: 'Delayed repair', rule: '11.D' },
  bidding: { title: 'Bidding for sides', rule: '11.E' },
  handicap: { title: 'Handicap', rule: '11.F', settings: handicap },
  openPlay: { title: 'Open play, without fog of war', rule: '11.G' },
  automaticVictory: { title: 'Automatic campaign victory', rule: '11.H' },
  northernAlliances: { title: 'The northern alliances', rule: '11.I' },
  nelsonsYearOff: { title: "Nelson's year off", rule: '11.J' },
  spanishEarlyEntry: { title: 'Early Spanish entry', rule: '11.K' },
  boarding: { title: 'Boarding and capture', rule: '11.L' },
  permanentSinking: { title: 'Permanent sinking', rule: '11.M' },
  simplifiedCombat: { title: 'Simplified combat', rule: '11.N' },
  russians: { title: 'Russians', rule: '11.O' },
} as const;
