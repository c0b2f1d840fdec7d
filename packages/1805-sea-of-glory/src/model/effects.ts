// What an event or a house rule can do.
import { wholeSchema } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { shipId } from './ids.js';
import { nationSchema } from './terms.js';

/** The fields of a `hit`. */
export const hitFields = {
  /** The ship. */
  ship: shipId,
  /** How many hits: one damages her, and a second wrecks her. */
  hits: wholeSchema(1, 2),
};

/** The fields of a `moveMarker`. */
export const moveMarkerFields = {
  /** The navy whose marker on the manpower track is moved. */
  marker: nationSchema,
  /** How many boxes up; below 0, down. */
  by: wholeSchema(-20, 20),
};

/** An effect of an event. */
export const effectSchema = z.discriminatedUnion('op', [
  z.strictObject({
    /** Marks hits on a ship, if she is manned and in play. */
    op: z.literal('hit'),
    ...hitFields,
  }),
  z.strictObject({
    /** Moves a manpower marker. */
    op: z.literal('moveMarker'),
    ...moveMarkerFields,
  }),
]);
