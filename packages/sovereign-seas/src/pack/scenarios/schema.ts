import type { DeepReadonly } from '@age-of-sail/core';
import { idSchema, textSchema } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { warSchema } from '../../model/war.js';

/** A scenario: one war, or several in a row. Each is the id of one of the pack's wars, or a war of your own. */
export const scenarioSchema = z.strictObject({
  /** Its id for `createGame`. */
  id: idSchema,
  /** Its name for a menu. */
  title: textSchema,
  /** In order: the id of one of the pack's wars, or a war of your own (10.0). */
  wars: z
    .array(z.union([idSchema, warSchema]))
    .min(1)
    .max(10),
});
/** A scenario: one war, or a campaign of several. */
export interface Scenario extends DeepReadonly<z.infer<typeof scenarioSchema>> {}
