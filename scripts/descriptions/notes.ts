// Doc comments as values. load.ts makes a copy of the library that calls these functions wherever it has one.
import type * as z from 'zod';

/** What the source says of one property or constant. */
export interface Note {
  readonly name: string;
  /** Its doc comment as one line, or `''`. */
  readonly comment: string;
  /** Its file's path in the checkout. */
  readonly file: string;
  readonly line: number;
}

/** The notes of a running copy. */
export interface Notes {
  /** By the value of a property. */
  readonly properties: WeakMap<object, Note>;
  /** By the value of a constant. */
  readonly constants: WeakMap<object, Note>;
  /** The value of each constant, by `<file>#<name>`. */
  readonly values: Map<string, unknown>;
}

/** Those of this copy. */
export const notes: Notes = { properties: new WeakMap(), constants: new WeakMap(), values: new Map() };

/** Whether a value is a zod schema. */
export const isSchema = (value: unknown): value is z.ZodType =>
  typeof value === 'object' && value !== null && '_zod' in value;

/** Notes a property. A value that others may share is copied, so that each can have its own note. */
export function noteProperty(value: unknown, note: Note, isEntry: boolean): unknown {
  if (typeof value !== 'object' || value === null) return value;
  const own = isSchema(value) ? value.clone() : isEntry ? { ...value } : value;
  if (own !== value || note.comment) notes.properties.set(own, note);
  return own;
}

/** Notes a constant. */
export function noteConstant(value: unknown, note: Note): void {
  notes.values.set(`${note.file}#${note.name}`, value);
  if (typeof value === 'object' && value !== null && !notes.constants.has(value)) notes.constants.set(value, note);
}
