import type { BoundQueries } from '@age-of-sail/core/authoring';
import type { View } from '../schema.js';
import { chartHexes, projectToChart } from './chart.js';
import { blockadeMinimum, describeReport, strengthOf } from './fleets.js';
import { areSamePlace, describePlace, hexOfPlace } from './places.js';
import { routesOf } from './routes.js';
import { previewSearch } from './search.js';

/** The questions that a UI may ask. */
export const queries = {
  ofView: { chartHexes, routesOf, hexOfPlace, blockadeMinimum, previewSearch },
  ofPack: { projectToChart, strengthOf, samePlace: areSamePlace, describePlace, describeReport },
};

/** The questions that a UI may ask, as `engine.queries` has them. */
export type Queries = BoundQueries<typeof queries, View>;
