// The least that `overridePack` must be told to turn one pack into another.
import { sameJson } from 'age-of-sail/core/authoring';
import { type Fields, hasFields, idsIn } from './data.js';

const REMOVE = { $remove: true };

/** The fields that differ. A source is given whole. */
export function changedFields(base: Readonly<Fields>, edited: Readonly<Fields>): Fields {
  const keys = [...new Set([...Object.keys(base), ...Object.keys(edited)])];
  const changeOf = (key: string): unknown => {
    if (edited[key] === undefined) return REMOVE;
    return key === 'source' ? edited[key] : change(base[key], edited[key]);
  };
  return Object.fromEntries(keys.filter((key) => !sameJson(base[key], edited[key])).map((key) => [key, changeOf(key)]));
}

function changedEntries(base: readonly Fields[], edited: readonly Fields[]): unknown {
  const [before, after] = [new Map(base.map((it) => [it.id, it])), new Map(edited.map((it) => [it.id, it]))];
  const kept = base.filter(({ id }) => after.has(id));
  // Merging keeps the old order, and adds at the end.
  if (kept.length === 0 || kept.some(({ id }, at) => edited[at]?.id !== id)) return { $replace: edited };
  return [
    ...edited
      .filter((entry) => !sameJson(before.get(entry.id), entry))
      .map((entry) => ({ id: entry.id, ...changedFields(before.get(entry.id) ?? {}, entry) })),
    ...base.filter(({ id }) => !after.has(id)).map(({ id }) => ({ id, ...REMOVE })),
  ];
}

function change(base: unknown, edited: unknown): unknown {
  if (hasFields(base) && hasFields(edited)) return changedFields(base, edited);
  if (!Array.isArray(base)) return edited;
  if (Array.isArray(edited) && idsIn(base) && idsIn(edited)) return changedEntries(base, edited);
  if (hasFields(edited) || idsIn(base)) return { $replace: edited };
  if (!Array.isArray(edited) || edited.length !== base.length || edited.includes(undefined)) return edited;
  const places = [...edited.keys()].filter((at) => !sameJson(base[at], edited[at]));
  if (places.length * 3 >= base.length) return edited;
  return Object.fromEntries(places.map((at) => [at, change(base[at], edited[at])]));
}
