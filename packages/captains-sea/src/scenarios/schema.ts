import type { DeepReadonly } from '@age-of-sail/core';
import { idSchema, sourceSchema, textSchema, wholeSchema } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { headingSchema, MAX_SHIPS_A_SIDE, playerSchema, qualitySchema } from '../terms.js';

/** A square: x runs east and y north from the compass rose at the centre of the map. */
export const squareSchema = z.strictObject({ x: wholeSchema(-100, 100), y: wholeSchema(-100, 100) });

/** §20.0 One of the four lettered start squares. */
export const startSquareSchema = z.enum(['A', 'B', 'C', 'D']);

const scenarioShipSchema = z.strictObject({
  /** The id of her ship card in the pack. */
  id: idSchema,
  start: z.union([startSquareSchema, squareSchema]),
  heading: headingSchema,
  /** Left out, the historical quality on her card. */
  quality: qualitySchema.optional(),
});

/** §19.0 What a side's hits are multiplied by. */
export const multiplierSchema = z.number().min(0.5).max(200).multipleOf(0.5);
/** §19.0 A side's bonus victory points. */
export const bonusSchema = wholeSchema(0, 1000);

const scenarioSideSchema = z.strictObject({
  player: playerSchema,
  ships: z.array(scenarioShipSchema).min(1).max(MAX_SHIPS_A_SIDE),
  multiplier: multiplierSchema,
  bonus: bonusSchema,
  /** §20.1 This side lost the real action. */
  lostHistorically: z.boolean().optional(),
});

/** §20.0 A scenario card. */
export const scenarioSchema = z.strictObject({
  id: idSchema,
  title: textSchema,
  source: sourceSchema.optional(),
  engagement: z.enum(['meeting', 'chase']),
  /** The compass point that the wind blows toward. */
  wind: headingSchema,
  /** §20.0 Each side's ships and handicaps. */
  sides: z.tuple([scenarioSideSchema, scenarioSideSchema]),
});

/** §20.0 A scenario card. */
export interface Scenario extends DeepReadonly<z.infer<typeof scenarioSchema>> {}
/** A ship's entry on a scenario card. */
export type ScenarioShip = Scenario['sides'][0]['ships'][number];
