import { InvalidDataError } from '../errors.js';

/** The type with every field and list, at any depth, read-only. */
export type DeepReadonly<T> = T extends object ? { readonly [Key in keyof T]: DeepReadonly<T[Key]> } : T;

/** The largest save, pack, scenario or state that is read: 10 MB of JSON. */
export const MAX_SIZE = 10_000_000;
const MAX_DEPTH = 64;
const BYTE_ORDER_MARK = /^\uFEFF/;

/** Whether the value is an object with fields, rather than a list or a scalar. */
export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const tooLarge = (path: string, limit: number): InvalidDataError =>
  new InvalidDataError({ path, message: `is larger than the limit of ${limit / 1_000_000} MB` });

/** Refuses data that is too large or too deeply nested, cycles included, before any schema walks it. */
export function checkLimits(data: unknown, name: string, limit = MAX_SIZE): void {
  let size = 0;
  const measure = (value: unknown, depth: number): void => {
    size += typeof value === 'string' ? value.length + 3 : 2;
    if (size > limit) throw tooLarge(name, limit);
    if (typeof value !== 'object' || value === null) return;
    if (depth > MAX_DEPTH) {
      throw new InvalidDataError({ path: name, message: `is nested more than ${MAX_DEPTH} levels deep` });
    }
    if (Array.isArray(value)) {
      for (const item of value) measure(item, depth + 1);
      return;
    }
    for (const [key, item] of Object.entries(value)) {
      size += key.length + 3;
      measure(item, depth + 1);
    }
  };
  measure(data, 1);
}

/**
 * Reads the text of a JSON file, with or without a byte-order mark. `name` starts the path in errors.
 * @throws `InvalidDataError` if it is not JSON, is over `limit` (10 MB) or is nested over 64 levels deep.
 */
export function parseJson(text: string, name = 'file', limit = MAX_SIZE): unknown {
  if (typeof text !== 'string') throw new InvalidDataError({ path: name, message: 'must be JSON text' });
  if (text.length > limit) throw tooLarge(name, limit);
  let data: unknown;
  try {
    data = JSON.parse(text.replace(BYTE_ORDER_MARK, ''));
  } catch (error) {
    const message = text.includes('\0')
      ? 'is not UTF-8 text: save it as UTF-8, not UTF-16'
      : `is not valid JSON (${(error as Error).message})`;
    throw new InvalidDataError({ path: name, message });
  }
  checkLimits(data, name, limit);
  return data;
}

/** Whether `given` would be written as the same JSON as `known`, key order aside. It looks no deeper than `known`. */
export function sameJson(known: unknown, given: unknown): boolean {
  if (known === given) return true;
  if (Array.isArray(known)) {
    return Array.isArray(given) && known.length === given.length && known.every((item, i) => sameJson(item, given[i]));
  }
  if (!isRecord(known) || !isRecord(given)) return false;
  for (const key in known) if (!sameJson(known[key], given[key])) return false;
  for (const key in given) if (given[key] !== undefined && !Object.hasOwn(known, key)) return false;
  return true;
}

/** A deep copy with only what JSON keeps: no `undefined` and no `-0`. */
export const jsonCopy = <T>(value: T): T => JSON.parse(JSON.stringify(value));

/** A file's content without the `$schema` field that tells an editor how to check it. */
export function withoutSchemaField(data: unknown): unknown {
  if (!isRecord(data)) return data;
  const { $schema: _schema, ...content } = data;
  return content;
}
