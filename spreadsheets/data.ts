// Plain JSON, reached by path.

/** The keys and indexes that lead to a value. */
export type Path = readonly (string | number)[];

/** An object's fields. */
export type Fields = Record<string, unknown>;

/** Whether the value is an object with fields, rather than a list or a scalar. */
export const hasFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** The value at a path, if there is one. */
export const valueAt = (data: unknown, path: Path): unknown =>
  path.reduce((part, key) => (typeof part === 'object' && part !== null ? Reflect.get(part, key) : undefined), data);

/** A copy of the data with a value put at a path. `undefined` takes a field out. */
export function withValue(data: unknown, [key, ...rest]: Path, value: unknown): unknown {
  if (key === undefined) return value;
  const part = withValue(valueAt(data, [key]), rest, value);
  if (typeof key === 'number') return Object.assign(Array.isArray(data) ? [...data] : [], { [key]: part });
  const fields = { ...(hasFields(data) ? data : {}), [key]: part };
  if (part === undefined) delete fields[key];
  return fields;
}

/** Whether a path begins with another. */
export const isUnder = (path: Path, start: Path): boolean => start.every((key, at) => path[at] === key);

/** The ids of a list's entries, or `null` unless each has one of its own. */
export function idsIn(list: unknown): readonly string[] | null {
  const ids = Array.isArray(list) ? list.map((entry) => valueAt(entry, ['id'])) : [];
  return ids.length > 0 && ids.every((id) => typeof id === 'string') && new Set(ids).size === ids.length ? ids : null;
}

/** A path as a heading: `front capacity`, or `effects 1 by`. */
export const inWords = (path: Path): string =>
  path
    .map((key) =>
      typeof key === 'number' ? key + 1 : key.replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`),
    )
    .join(' ');

/** A heading or word without what people type differently: case, spaces and the marks that join words. */
export const squashed = (text: unknown): string =>
  String(text ?? '')
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/[\s_\u200b]|(?<=[a-z])[-.]/g, '')
    .replace(/^(-?\d+)[.,]0+$/, '$1');
