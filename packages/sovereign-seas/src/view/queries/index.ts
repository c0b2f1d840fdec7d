import type { BoundQueries } from '@age-of-sail/core/authoring';
import type { View } from '../schema.js';
import { battleLineActions, battleLines } from './battle.js';
import { chartOf } from './chart.js';
import { oddsOf } from './odds.js';
import { ordersForMany, surplusOf } from './orders.js';
import { reachableAreas } from './reach.js';
import { reorganizationActions, reorganizationSoFar } from './reorganization.js';
import { scoreSheet } from './score.js';
import { searchOdds } from './search.js';
import { workingOf } from './workings.js';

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
    surplusOf,
    ordersForMany,
    oddsOf,
    workingOf,
    scoreSheet,
  },
};

/** The questions that a UI may ask, as `engine.queries` has them. */
export type Queries = BoundQueries<typeof queries, View>;
