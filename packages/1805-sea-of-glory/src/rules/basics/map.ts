import { defineRule } from '@age-of-sail/core/authoring';
import { portId } from '../../model/ids.js';
import { placeSchema } from '../../model/pieces.js';

const parts = defineRule({
  sections: ['2.2', '2.6'],
  refusals: {
    /** That is not a port that your side holds. */
    NOT_YOUR_PORT: { rule: '11.2' },
    /** That is not a sea hex in play next to the block. */
    NOT_ADJACENT: { rule: '9.1' },
  },
  messages: {
    /** A place in a few words. */
    place: {
      /** The place. */
      place: placeSchema,
    },
    /** A port as a destination. */
    port: {
      /** The port. */
      port: portId,
    },
  },
});

/** The two charts, with their hexes and ports. What is printed on them is in the pack. */
export const map = parts.with();
