// What is printed on the counters (2.2).

import { wholeSchema } from '@age-of-sail/core/authoring';
import * as z from 'zod';

/** A relative rate, strongest first (2.2.1.1). */
export const rateSchema = z.enum(['1', '2', '3', '4', '5', '6', 'G', 'T']);

/** The colour behind a rate. */
export const colorSchema = z.enum(['none', 'white', 'black', 'yellow', 'red']);

/** The shape behind a rate: a hexagon or square marks extra carronades. */
export const shapeSchema = z.enum(['circle', 'hexagon', 'square']);

/** One face of a counter. A face with no rate cannot fire. */
const faceSchema = z.strictObject({
  /** Her relative rate (2.2.1.1). */
  rate: rateSchema.nullable(),
  /** The colour behind the rate: white is heavily armed, black lightly, red all carronades, and yellow the very largest (2.2.1.1). */
  color: colorSchema,
  /** The shape behind the rate: a hexagon or a square marks extra carronades (3.7.10). */
  shape: shapeSchema,
  /** The hull hits that the face can take (2.2.1.2). */
  capacity: wholeSchema(1, 99),
  /** Her strength in melee (2.2.1.3). */
  marines: wholeSchema(1, 20),
});

/** What is printed on a ship counter, apart from her name and flag (2.2.1). */
export const counterValuesSchema = z.strictObject({
  /** A large ship fills two hexes, and a small one fills one (3.6.1). */
  size: z.enum(['large', 'small']),
  /** Whether she can row (3.6.3). */
  oars: z.boolean(),
  /** The counter's worth in victory points (3.9.1). */
  points: wholeSchema(0, 99),
  /** The face that she starts on. */
  front: faceSchema,
  /** Her Damaged face (3.7.11). */
  back: faceSchema,
});

const commanderFaceSchema = z.strictObject({
  /** How many hexes a group that he leads may reach (2.2.2.2). */
  range: wholeSchema(0, 15),
  /** What he adds to the rolls of his ship (3.3.1). */
  quality: wholeSchema(0, 9),
});

/** What is printed on a commander's two faces (2.2.2). */
export const commanderValuesSchema = z.strictObject({
  /** The face that he starts on. */
  fit: commanderFaceSchema,
  /** The face that he shows once wounded (3.7.11). */
  wounded: commanderFaceSchema,
  /** The counter's worth in victory points (3.9.1). */
  points: wholeSchema(0, 99),
});

/** A relative rate. */
export type Rate = z.infer<typeof rateSchema>;

/** One face of a counter. */
export type Face = z.infer<typeof faceSchema>;
