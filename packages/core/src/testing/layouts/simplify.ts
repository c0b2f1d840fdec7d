// All that a layout leaves out has a quiet default, so a simpler layout is one that says less.
import { isRecord } from '../../data/json.js';

/** The data without whatever names one of these ids: a key, an entry of a list, or the whole entry that such a field is in. */
function without(data: unknown, ids: ReadonlySet<unknown>, isWhole: boolean): unknown {
  const mentions = (value: unknown): boolean =>
    ids.has(value) ||
    (isWhole && typeof value === 'object' && value !== null && Object.values(value).some((it) => ids.has(it)));
  if (Array.isArray(data)) return data.filter((item) => !mentions(item)).map((item) => without(item, ids, isWhole));
  if (!isRecord(data)) return data;
  const kept = Object.entries(data).filter(([key, value]) => !ids.has(key) && !ids.has(value));
  return Object.fromEntries(kept.map(([key, value]) => [key, without(value, ids, isWhole)]));
}

/** The ids of the pieces in some data. */
function idsIn(data: unknown): readonly unknown[] {
  if (typeof data !== 'object' || data === null) return [];
  return [...(isRecord(data) && typeof data.id === 'string' ? [data.id] : []), ...Object.values(data).flatMap(idsIn)];
}

/** A simpler value, and the ids of the pieces that have gone from it. */
type Cut = readonly [value: unknown, gone: readonly unknown[]];

function* cutsHere(data: unknown): Generator<Cut, void> {
  if (Array.isArray(data)) {
    for (let size = Math.ceil(data.length / 2); size >= 1; size = size > 1 ? Math.ceil(size / 2) : 0) {
      for (let at = 0; at < data.length; at += size) yield [data.toSpliced(at, size), idsIn(data.slice(at, at + size))];
    }
  } else if (isRecord(data)) {
    for (const key in data) {
      const { [key]: value, ...rest } = data;
      yield [rest, idsIn(value)];
    }
  } else if (typeof data === 'number' && data !== 0) {
    const nearer = [0, Math.sign(data), Math.trunc(data / 2), Math.trunc(data - Math.sign(data))];
    for (const value of new Set(nearer)) if (Math.abs(value) < Math.abs(data)) yield [value + 0, []];
  }
}

/** The cuts that lie exactly that deep. */
function* cutsAt(data: unknown, depth: number): Generator<Cut, void> {
  if (depth === 0) return yield* cutsHere(data);
  if (typeof data !== 'object' || data === null) return;
  for (const [key, field] of Object.entries(data)) {
    for (const [value, gone] of cutsAt(field, depth - 1))
      yield [Array.isArray(data) ? data.with(Number(key), value) : { ...data, [key]: value }, gone];
  }
}

const depthOf = (data: unknown): number =>
  typeof data === 'object' && data !== null ? 1 + Math.max(0, ...Object.values(data).map(depthOf)) : 0;

/**
 * Layouts that say less than this one, the largest cuts first: without some pieces and what names them, without a
 * field, or with a number nearer to 0. Many will be impossible.
 */
export function* simplerLayouts<Layout>(layout: Layout): Generator<Layout, void> {
  const seen = new Set<string>();
  for (let depth = 0; depth <= depthOf(layout); depth++) {
    for (const [value, gone] of cutsAt(layout, depth)) {
      const ids = new Set(gone);
      for (const simpler of ids.size > 0 ? [value, without(value, ids, false), without(value, ids, true)] : [value]) {
        const text = JSON.stringify(simpler);
        if (!seen.has(text)) yield simpler as Layout;
        seen.add(text);
      }
    }
  }
}
