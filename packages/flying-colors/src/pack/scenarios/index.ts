import { earlyWars } from './early-wars.js';
import { firstOfJune } from './first-of-june.js';
import { revolutionaryWars } from './revolutionary-wars.js';
import type { Scenario } from './schema.js';
import { singleShips } from './single-ships.js';
import { year1801 } from './year-1801.js';
import { year1805 } from './year-1805.js';

/** The ids of the built-in scenarios, in order. */
export const SCENARIO_IDS = [
  'minorca',
  'cape-henry',
  'virginia-capes',
  'frigate-bay',
  'may-28',
  'may-29',
  'glorious-first-of-june',
  'cape-st-vincent',
  'camperdown',
  'nile',
  'el-ferrol',
  'bec-du-raz',
  'goza-de-candia',
  'copenhagen',
  'algeciras',
  'gut-of-gibraltar',
  'cape-finisterre',
  'trafalgar',
  'cape-ortugal',
] as const;
/** The id of one of the default pack's scenarios. */
export type ScenarioId = (typeof SCENARIO_IDS)[number];

/** The battles that come with the library. */
export const builtInScenarios: readonly Scenario[] = [
  ...earlyWars,
  ...firstOfJune,
  ...revolutionaryWars,
  ...singleShips,
  ...year1801,
  ...year1805,
];
