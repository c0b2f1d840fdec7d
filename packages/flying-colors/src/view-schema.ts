// What a view holds.

import { hexSchema } from '@age-of-sail/core';
import { viewHeader, wholeSchema } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { handSchema, positionShape } from './records.js';
import { headerParts } from './state.js';

/** What one seat may know: everything but the dice and the other side's cards. */
export const viewSchema = z.strictObject({
  ...viewHeader(headerParts),
  ...positionShape,
  /** The side that this seat plays; `null` for a spectator. */
  side: z.string().nullable(),
  /** The active ship may not simply sail on: only a tack, oars or the like can keep her from the enemy (3.5.1, 3.8.3). */
  mustPrepare: z.boolean(),
  /** The bow hex of a ship that is being deployed and has no heading yet. */
  deploying: hexSchema.nullable(),
  /** This seat's own cards (4.8.2). */
  hand: handSchema.nullable(),
  /** In the order of `sides`. */
  handSizes: z.tuple([wholeSchema(0, 27), wholeSchema(0, 27)]),
});
