// What a card's event or a house rule can do to a ship.
import { wholeSchema } from '@age-of-sail/core/authoring';
import * as z from 'zod';

/** The fields of a `hit`. */
export const hitFields = {
  /** What is hit. A battery has only a hull. */
  track: z.enum(['hull', 'rigging', 'marines']),
  /** How many hits. */
  hits: wholeSchema(1, 99),
};

/** An effect on the ship that a card is played on. */
export const shipEffectSchema = z.discriminatedUnion('op', [
  z.strictObject({
    /** Marks hits on her. */
    op: z.literal('hit'),
    ...hitFields,
  }),
  z.strictObject({
    /** Sets her on fire. */
    op: z.literal('startFire'),
  }),
  z.strictObject({
    /** Puts her fire out. */
    op: z.literal('putOutFire'),
  }),
]);
