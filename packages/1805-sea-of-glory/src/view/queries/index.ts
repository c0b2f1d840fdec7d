import type { BoundQueries } from '@age-of-sail/core/authoring';
import type { View } from '../schema.js';
import { chartHexes, projectToChart } from './chart.js';
import { blockadeMinimum, describeReport, strengthOf } from './fleets.js';
import { oddsOf } from './odds.js';
import { ordersForMany, warningFor } from './orders.js';
import { areSamePlace, describePlace, hexOfPlace } from './places.js';
import { routesOf } from './routes.js';
import { scoreSheet } from './score.js';
import { previewSearch } from './search.js';
import { workingOf } from './workings.js';

/** The questions that a UI may ask. */
export const queries = {
  ofView: {
    chartHexes,
    routesOf,
    hexOfPlace,
    blockadeMinimum,
    previewSearch,
    ordersForMany,
    oddsOf,
    workingOf,
    scoreSheet,
    warningFor,
  },
  ofPack: { projectToChart, strengthOf, samePlace: areSamePlace, describePlace, describeReport },
};

/** The questions that a UI may ask, as `engine.queries` has them. */
export type Queries = BoundQueries<typeof queries, View>;
