import type { DeepReadonly } from '@age-of-sail/core';
import { idSchema, sourceSchema, textSchema, wholeSchema } from '@age-of-sail/core/authoring';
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
  color: colorSchema,
  shape: shapeSchema,
  /** The hull hits that the face can take (2.2.1.2). */
  capacity: wholeSchema(1, 99),
  marines: wholeSchema(1, 20),
});

/** What is printed on a ship counter, apart from her name and flag (2.2.1). */
export const counterValuesSchema = z.strictObject({
  size: z.enum(['large', 'small']),
  oars: z.boolean(),
  points: wholeSchema(0, 99),
  front: faceSchema,
  back: faceSchema,
});

/** A class of ships that share their counter values. */
export const counterClassSchema = counterValuesSchema.extend({ id: idSchema, source: sourceSchema });

/** A named ship of the pack. */
export const registeredShipSchema = z.strictObject({
  id: idSchema,
  name: textSchema,
  nation: idSchema,
  counter: idSchema,
});

const commanderFaceSchema = z.strictObject({ range: wholeSchema(0, 15), quality: wholeSchema(0, 9) });

/** What is printed on a commander's two faces (2.2.2). */
export const commanderValuesSchema = z.strictObject({
  fit: commanderFaceSchema,
  wounded: commanderFaceSchema,
  points: wholeSchema(0, 99),
});

/** A way to steer under the manoeuvre option (4.8.2 f). */
export const courseSchema = z.enum(['ahead', 'port', 'starboard']);

/** The initiative effects printed on a card (4.8.2 d, f). */
export const cardEffectsSchema = z.strictObject({
  /** The movement points to spend before each wear. */
  wear: wholeSchema(1, 5),
  /** Added to tacking rolls. */
  tack: wholeSchema(-9, 9),
  /** The most by which a ship may change her speed. */
  speed: wholeSchema(0, 3),
  /** Added to the hit roll of the side's own attacks, chase guns included. */
  fire: wholeSchema(-9, 9),
  /** Added to out-of-command checks. */
  commandCheck: wholeSchema(-9, 9),
  /** The courses that it allows under the manoeuvre option. */
  arrows: z.array(courseSchema).min(1).max(3),
  /** Added to a roll for another course. */
  helm: wholeSchema(-9, 9),
});

/** A relative rate. */
export type Rate = z.infer<typeof rateSchema>;
/** One face of a counter. */
export type Face = z.infer<typeof faceSchema>;
/** A class of counter. */
export type CounterClass = z.infer<typeof counterClassSchema>;
/** A named ship of the pack. */
export type RegisteredShip = z.infer<typeof registeredShipSchema>;
/** A way to steer. */
export type Course = z.infer<typeof courseSchema>;
/** The initiative effects of a card. */
export type CardEffects = DeepReadonly<z.infer<typeof cardEffectsSchema>>;
