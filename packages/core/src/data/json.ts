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

/**
 * About how long the data is as JSON. It stops counting once past `limit`, and gives `Infinity` for data that is nested
 * too deeply, cycles included.
 */
export function sizeOf(data: unknown, limit: number, depth = 1): number {
  if (typeof data === 'string') return data.length + 3;
  if (typeof data !== 'object' || data === null) return 2;
  if (depth > MAX_DEPTH) return Number.POSITIVE_INFINITY;
  let size = 2;
  if (Array.isArray(data)) {
    for (let index = 0; index < data.length && size <= limit; index++)
      size += sizeOf(data[index], limit - size, depth + 1);
    return size;
  }
  for (const key in data) {
    size += key.length + 3 + sizeOf((data as Record<string, unknown>)[key], limit - size, depth + 1);
    if (size > limit) break;
  }
  return size;
}

/** Refuses data that is too large or too deeply nested, before any schema walks it. Returns its size. */
export function checkLimits(data: unknown, name: string, limit = MAX_SIZE): number {
  const size = sizeOf(data, limit);
  if (size <= limit) return size;
  if (Number.isFinite(size)) throw tooLarge(name, limit);
  throw new InvalidDataError({ path: name, message: `is nested more than ${MAX_DEPTH} levels deep` });
}

/** As `parseJson`, for a caller that checks how deeply the data is nested. */
export function readJson(text: string, name: string, limit = MAX_SIZE): unknown {
  if (typeof text !== 'string') throw new InvalidDataError({ path: name, message: 'must be JSON text' });
  if (text.length > limit) throw tooLarge(name, limit);
  try {
    return JSON.parse(text.replace(BYTE_ORDER_MARK, ''));
  } catch (error) {
    const message = text.includes('\0')
      ? 'is not UTF-8 text: save it as UTF-8, not UTF-16'
      : `is not valid JSON (${(error as Error).message})`;
    throw new InvalidDataError({ path: name, message });
  }
}

/**
 * Reads the text of a JSON file, with or without a byte-order mark. `name` starts the path in errors.
 * @throws `InvalidDataError` if it is not JSON, is over `limit` (10 MB) or is nested over 64 levels deep.
 */
export function parseJson(text: string, name = 'file', limit = MAX_SIZE): unknown {
  const data = readJson(text, name, limit);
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

/** A deep copy of data that is plain JSON already, at a fraction of the cost of `structuredClone`. */
export function copyOf<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(copyOf) as T;
  const copy = { ...value };
  for (const key in copy) {
    const field = copy[key];
    if (typeof field === 'object' && field !== null) copy[key] = copyOf(field);
  }
  return copy;
}

/** As `copyOf`, for many values that have most of their parts from one: those parts are copied once, and frozen. */
export function sharingCopier(common: object): typeof copyOf {
  const shared = new Map<object, object>();
  const copy = <T>(value: T, keeps: boolean): T => {
    if (typeof value !== 'object' || value === null) return value;
    const known = shared.get(value);
    if (known) return known as T;
    const made = (Array.isArray(value) ? value.map((item) => copy(item, keeps)) : { ...value }) as T & object;
    if (!Array.isArray(value)) {
      for (const key in value) {
        const field = value[key];
        if (typeof field === 'object' && field !== null) made[key] = copy(field, keeps) as never;
      }
    }
    if (keeps) shared.set(value, Object.freeze(made));
    return made;
  };
  copy(common, true);
  return (value) => copy(value, false);
}

/** Freezes the data at every depth. What is frozen already is taken to be so throughout. */
export function deepFreeze<T>(value: T): T {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  if (!Array.isArray(value)) return freezeNew(value);
  for (const item of value) if (typeof item === 'object') deepFreeze(item);
  return Object.freeze(value);
}

/** As `deepFreeze`, for an object that is most likely new: asking whether it is frozen costs half as much as freezing. */
export function freezeNew<T extends object>(value: T): T {
  for (const key in value) {
    const field = value[key];
    if (typeof field === 'object') deepFreeze(field);
  }
  return Object.freeze(value);
}

/** Takes from data that is ours what JSON would lose, `undefined` and `-0`, without making a copy. */
export function tidy<T>(value: T): T {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  const fields = value as Record<string | number, unknown>;
  for (const key of Array.isArray(value) ? value.keys() : Object.keys(value)) {
    if (fields[key] === undefined) delete fields[key];
    else if (fields[key] === 0) fields[key] = 0;
    else tidy(fields[key]);
  }
  return value;
}

/** A file's content without the `$schema` field that tells an editor how to check it. */
export function withoutSchemaField(data: unknown): unknown {
  if (!isRecord(data) || !('$schema' in data)) return data;
  const { $schema: _schema, ...content } = data;
  return content;
}
