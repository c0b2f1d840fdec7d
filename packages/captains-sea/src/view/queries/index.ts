import type { BoundQueries } from '@age-of-sail/core/authoring';
import type { View } from '../schema.js';
import { controlPanel, crewSheet, impulseTrack, shipCard, victoryPoints } from './displays.js';
import { bearingOf, firingArcs, previewShot } from './gunnery.js';
import { oddsOf } from './odds.js';
import { ordersForMany, warningFor } from './orders.js';
import { scoreSheet } from './score.js';
import { workingOf } from './workings.js';

/** The questions that a UI may ask. */
export const queries = {
  ofView: {
    shipCard,
    controlPanel,
    crewSheet,
    impulseTrack,
    victoryPoints,
    firingArcs,
    bearingOf,
    previewShot,
    ordersForMany,
    oddsOf,
    workingOf,
    scoreSheet,
    warningFor,
  },
};

/** The questions that a UI may ask, as `engine.queries` has them. */
export type Queries = BoundQueries<typeof queries, View>;
