import type { BoundQueries } from '@age-of-sail/core/authoring';
import type { View } from '../schema.js';
import { battleLineActions, battleLines } from './battle.js';
import { chartOf } from './chart.js';
import { reachableAreas } from './reach.js';
import { reorganizationActions, reorganizationSoFar } from './reorganization.js';
import { searchOdds } from './search.js';

/** The questions that a UI may ask. */
export const queries = {
  ofView: {
    chartOf,
    reachableAreas,
    searchOdds,
    reorganizationSoFar,
    reorganizationActions,
    battleLines,
    battleLineActions,
  },
};

/** The questions that a UI may ask, as `engine.queries` has them. */
export type Queries = BoundQueries<typeof queries, View>;
