import { optionsSchema, stateHeader } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { actionSchema, playerSchema } from './actions.js';
import { eventSchema } from './events.js';
import { frameSchema } from './frames.js';
import { options } from './options.js';
import { handSchema, positionShape } from './records.js';

/** What the headers of a state and a view are built from. */
export const headerParts = {
  game: 'flying-colors',
  player: playerSchema,
  options: optionsSchema(options),
  action: actionSchema,
  event: eventSchema,
} as const;

/** The whole position. `hands` is in the order of `sides`. */
export const stateSchema = z.strictObject({
  ...stateHeader({ ...headerParts, frame: frameSchema }),
  ...positionShape,
  hands: z.tuple([handSchema, handSchema]),
});
