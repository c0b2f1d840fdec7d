import * as z from 'zod';

/** The members of an action or event union. */
export const variantsOf = (schema: z.ZodType): readonly z.ZodObject[] =>
  schema instanceof z.ZodUnion ? (schema.options as readonly z.ZodObject[]) : [];
