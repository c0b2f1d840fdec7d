// The settings that the testing tools share. A set-up's own fields are checked by `createGame`.
import * as z from 'zod';
import { limitSchema } from '../arguments.js';
import { isRecord } from '../data/json.js';
import { checkSense } from '../data/report.js';
import { parseShape } from '../data/validate.js';
import type { Engine } from '../engine.js';
import { autoplaySchema, styleSchema } from '../players.js';
import { checkEngine } from '../runtime/recorder.js';

const SETUP_FIELDS = ['scenarios', 'options', 'dice', 'turnLimit'];

const listOf = (item: z.ZodType): z.ZodType => z.array(item, 'must be a list').min(1, 'must not be empty');

/** A function among the settings. */
export const functionSchema = z.custom((given) => typeof given === 'function', 'must be a function');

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
    samples: z.int().min(1),
    disguise: functionSchema,
    where: functionSchema,
  })
  .partial();

/** Refuses a wrong engine or setting, before it can make a search endless. */
export function checkSettings(engine: Engine, settings: unknown, root: string): void {
  checkEngine(engine);
  // What `from` holds is checked by the engine as it is played.
  const { from, ...rest } = isRecord(settings) ? settings : { from: undefined };
  parseShape(settingsSchema, isRecord(settings) ? rest : settings, root);
  checkSense(root, (report) => {
    if (from === undefined) return;
    if (typeof from !== 'object' || from === null) report(['from'], 'must be a state, or an arbitrary of states');
    for (const field of SETUP_FIELDS)
      if (Reflect.get(rest, field) !== undefined) report([field], 'cannot go with "from", whose states have their own');
  });
}
