import { hexSchema, optionsSchema, stateHeader, viewHeader } from '@age-of-sail/core';
import { z } from 'zod';
import { actionSchema, playerSchema } from './actions.js';
import { eventSchema } from './events.js';
import { frameSchema } from './frames.js';
import { options } from './options.js';
import { whole } from './pack/pieces.js';
import { handSchema, positionShape } from './records.js';

const parts = {
  game: 'flying-colors',
  player: playerSchema,
  options: optionsSchema(options),
  action: actionSchema,
  event: eventSchema,
} as const;

/** The whole position. `hands` is in the order of `sides`. */
export const stateSchema = z.strictObject({
  ...stateHeader({ ...parts, frame: frameSchema }),
  ...positionShape,
  hands: z.tuple([handSchema, handSchema]),
});

/** What one seat may know: everything but the dice and the other side's cards. */
export const viewSchema = z.strictObject({
  ...viewHeader(parts),
  ...positionShape,
  /** The side that this seat plays; `null` for a spectator. */
  side: z.string().nullable(),
  /** The bow hex of a ship that is being deployed and has no heading yet. */
  deploying: hexSchema.nullable(),
  hand: handSchema.nullable(),
  /** In the order of `sides`. */
  handSizes: z.tuple([whole(0, 27), whole(0, 27)]),
});
