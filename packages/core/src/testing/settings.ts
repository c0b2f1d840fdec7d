// The settings that the testing tools share. A set-up's own fields are checked by `createGame`.
import * as z from 'zod';
import { limitSchema } from '../arguments.js';
import { parseShape } from '../data/validate.js';
import type { Engine } from '../engine.js';
import { autoplaySchema, styleSchema } from '../players.js';
import { checkEngine } from '../runtime/recorder.js';

const listOf = (item: z.ZodType): z.ZodType => z.array(item, 'must be a list').min(1, 'must not be empty');

const settingsSchema = z
  .object({
    ...autoplaySchema.shape,
    scenarios: listOf(z.unknown()),
    styles: listOf(styleSchema),
    seeds: z.union([z.int().min(0), z.array(z.string())]),
    maxSteps: limitSchema,
    maxStepsPerTurn: limitSchema,
    checkEvery: z.int().min(1),
    trials: z.int().min(0),
    disguise: z.custom((given) => typeof given === 'function', 'must be a function'),
  })
  .partial();

/** Refuses a wrong engine or setting, before it can make a search endless. */
export function checkSettings(engine: Engine, settings: unknown, root: string): void {
  checkEngine(engine);
  parseShape(settingsSchema, settings, root);
}
