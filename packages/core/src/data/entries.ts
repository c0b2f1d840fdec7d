import { isRecord } from './json.js';

/** One of a list of pieces, cards or places. */
export type Entry = Record<string, unknown> & { readonly id: string | number };

/** Whether the value has an id. */
export const isEntry = (value: unknown): value is Entry =>
  isRecord(value) && ['string', 'number'].includes(typeof value.id);

/** Whether the value is a list in which everything has an id. */
export const isEntryList = (value: unknown): value is readonly Entry[] =>
  Array.isArray(value) && value.length > 0 && value.every(isEntry);

/** A list's entries by id; `null` if one has none, or if an id stands for several copies of a piece. */
export function entriesOf(list: unknown): Map<string, Entry> | null {
  if (!isEntryList(list)) return null;
  const entries = new Map(list.map((entry) => [String(entry.id), entry]));
  return entries.size === list.length ? entries : null;
}
