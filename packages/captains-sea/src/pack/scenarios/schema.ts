import type { DeepReadonly } from '@age-of-sail/core';
import { idSchema, sourceSchema, textSchema } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import {
  bonusSchema,
  headingSchema,
  MAX_SHIPS_A_SIDE,
  multiplierSchema,
  playerSchema,
  qualitySchema,
  squareSchema,
} from '../../model/terms.js';

/** One of the four lettered start squares (20.0). */
export const startSquareSchema = z.enum(['A', 'B', 'C', 'D']);

const scenarioShipSchema = z.strictObject({
  /** The id of her ship card in the pack. */
  id: idSchema,
  /** A lettered start square, or any other. */
  start: z.union([startSquareSchema, squareSchema]),
  heading: headingSchema,
  /** Left out, the historical quality on her card. */
  quality: qualitySchema.optional(),
});

const scenarioSideSchema = z.strictObject({
  player: playerSchema,
  /** Its ships, the flagship first. */
  ships: z.array(scenarioShipSchema).min(1).max(MAX_SHIPS_A_SIDE),
  multiplier: multiplierSchema,
  bonus: bonusSchema,
  /** This side lost the real action (20.1). */
  lostHistorically: z.boolean().optional(),
});

/** A scenario card (20.0). */
export const scenarioSchema = z.strictObject({
  /** Its id for `createGame`. */
  id: idSchema,
  /** Its name for a menu. */
  title: textSchema,
  /** Where its values come from. No rule reads it. */
  source: sourceSchema.optional(),
  /** Whether the ships converge, or one pursues the other (20.1). */
  engagement: z.enum(['meeting', 'chase']),
  /** The compass point that the wind blows toward. */
  wind: headingSchema,
  /** Each side's ships and handicaps (20.0). */
  sides: z.tuple([scenarioSideSchema, scenarioSideSchema]),
});

/** A scenario card (20.0). */
export interface Scenario extends DeepReadonly<z.infer<typeof scenarioSchema>> {}
/** A ship's entry on a scenario card. */
export type ScenarioShip = Scenario['sides'][0]['ships'][number];
