import type { BoundQueries } from '@age-of-sail/core/authoring';
import { checkFleet, designScenario, priceFleet } from '../../pack/scenarios/design.js';
import type { View } from '../schema.js';
import { cardFace } from './cards.js';
import { arcsOf, hexesOfShip, terrainOf } from './chart.js';
import { oddsOf } from './odds.js';
import { ordersForMany } from './orders.js';
import { destinationsOf, routesOf, warningFor } from './routes.js';
import { scoreSheet, victoryPoints } from './score.js';
import { conditionOf, movementOf } from './ship.js';
import { previewShot } from './shot.js';
import { workingOf } from './workings.js';

/** The questions that a UI may ask. */
export const queries = {
  ofView: {
    hexesOfShip,
    arcsOf,
    terrainOf,
    movementOf,
    conditionOf,
    routesOf,
    destinationsOf,
    previewShot,
    victoryPoints,
    ordersForMany,
    oddsOf,
    workingOf,
    scoreSheet,
    warningFor,
  },
  ofPack: { cardFace, priceFleet, checkFleet, designScenario },
};

/** The questions that a UI may ask, as `engine.queries` has them. */
export type Queries = BoundQueries<typeof queries, View>;
