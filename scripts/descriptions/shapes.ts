// The ways through a zod schema.
import * as z from 'zod';

/** A schema's fields, by name. */
export type Fields = Readonly<Record<string, z.ZodType>>;

/** What a schema wraps, if it only makes that optional, gives it a default or the like. */
export function wrappedBy(schema: z.ZodType): z.ZodType | undefined {
  const { def } = schema;
  if ('innerType' in def) return def.innerType as z.ZodType;
  if (schema instanceof z.ZodLazy) return schema.unwrap() as z.ZodType;
  if (schema instanceof z.ZodPipe) return (schema.in instanceof z.ZodTransform ? schema.out : schema.in) as z.ZodType;
  return undefined;
}

/** The schema inside all its wrappers. */
export function bare(schema: z.ZodType): z.ZodType {
  const inner = wrappedBy(schema);
  return inner ? bare(inner) : schema;
}

/** The schemas straight inside one, other than an object's fields. */
export function partsOf(schema: z.ZodType): readonly z.ZodType[] {
  const { element, options, items, valueType, left, right } = schema.def as unknown as Record<string, z.ZodType>;
  return [wrappedBy(schema), element, options, items, valueType, left, right].flat().filter((it) => it !== undefined);
}

/** The schema that this is a copy of, and so on back. A copy has a note or a check of its own. */
export const lineageOf = (schema: z.ZodType): readonly z.ZodType[] =>
  schema._zod.parent ? [schema, ...lineageOf(schema._zod.parent as z.ZodType)] : [schema];

/** The schema that all its copies come from. */
export const originOf = (schema: z.ZodType): z.ZodType => lineageOf(schema).at(-1) ?? schema;

/** An object's fields, or none. */
export const fieldsOf = (schema: z.ZodType): Fields => (schema instanceof z.ZodObject ? schema.shape : {});

/** The members of a union of actions, events or effects, by their tags. */
export function variantsIn(union: z.ZodType, tag: string): ReadonlyMap<string, z.ZodType> {
  return new Map(partsOf(union).map((it) => [String([...(fieldsOf(it)[tag]?._zod.values ?? [])][0]), it]));
}
