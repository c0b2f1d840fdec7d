// A field's schema also says how the field reads in a sentence.
import * as z from 'zod';
import { idSchema } from '../data/validate.js';

/** A name of some kind; a phrase of its own; a message; or the sentence of the object that holds the field. */
export type Tag =
  | { readonly reads: 'name'; readonly kind: string }
  | { readonly reads: 'phrase'; readonly id: string }
  | { readonly reads: 'message' | 'reason' };

const tags = new WeakMap<z.core.$ZodType, Tag>();

function tagged<Schema extends z.ZodType>(schema: Schema, tag: Tag): Schema {
  const copy = schema.clone();
  tags.set(copy, tag);
  return copy;
}

/** How a field reads, if not as itself. A refined copy reads as the schema that it came from. */
export const tagOf = (schema: z.core.$ZodType): Tag | undefined =>
  tags.get(schema) ?? (schema._zod.parent && tagOf(schema._zod.parent));

/** An id that reads as a name: the catalogue's `name.<kind>.<id>`, or else what the game's `names` gives. */
export function named(kind: string): z.ZodString;
/** As above, for an id with a schema of its own, such as a list of sides. */
export function named<Schema extends z.ZodType>(kind: string, schema: Schema): Schema;
export function named(kind: string, schema: z.ZodType = idSchema): z.ZodType {
  return tagged(schema, { reads: 'name', kind });
}

/** An object, or a union of objects, that reads as the message `phrase.<name>` with its fields as parameters. */
export const phrase = <Schema extends z.ZodType>(name: string, schema: Schema): Schema =>
  tagged(schema, { reads: 'phrase', id: `phrase.${name}` });

/** The id of a message. */
export const messageIdSchema = z.string().min(1).max(200);

/** The parameters of a message, as a state or a view holds them. */
export const paramsSchema = z.record(z.string(), z.unknown());

/**
 * A field that holds a message, and reads as its sentence.
 * @describedBy Message
 */
export const messageSchema = tagged(z.strictObject({ id: messageIdSchema, params: paramsSchema }), {
  reads: 'message',
});

/** The sentence of the object that holds it. A save leaves it out, and the engine that opens the save words it. */
export const reasonSchema = tagged(z.string().default(''), { reads: 'reason' });
