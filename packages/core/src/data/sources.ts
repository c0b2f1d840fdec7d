import * as z from 'zod';
import { entriesOf, isEntry } from './entries.js';
import { checkLimits, type DeepReadonly, isRecord, sameJson } from './json.js';
import { type Path, pathText } from './report.js';
import { textSchema } from './validate.js';

/** Where a table or a group of values in a pack comes from. */
export const sourceSchema = z.strictObject({
  /** From the rulebook, from a public source, or made by us because the printed values were not to hand. */
  kind: z.enum(['rulebook', 'public', 'reconstructed']),
  /** The rulebook section, the public source, or how the values were made. */
  note: textSchema,
});

/** Where a table or a group of values in a pack comes from. */
export type Source = DeepReadonly<z.infer<typeof sourceSchema>>;

/** A part of a pack whose values are not the published ones. */
export interface ReconstructedPart {
  /** The path of its source, such as `pack.tacking.source`. */
  readonly path: string;
  /** The `id` of the nearest entry that holds it, if any. */
  readonly id: string | null;
  /** How the values were made. */
  readonly note: string;
}

/** Lists what in a pack is still reconstructed, in the pack's order. */
export function reconstructedParts(pack: object): readonly ReconstructedPart[] {
  checkLimits(pack, 'pack');
  const parts: ReconstructedPart[] = [];
  const visit = (value: unknown, path: Path, id: string | null): void => {
    if (Array.isArray(value)) {
      for (const [index, item] of value.entries()) visit(item, [...path, index], id);
    } else if (isRecord(value)) {
      if (value.kind === 'reconstructed' && typeof value.note === 'string') {
        parts.push({ path: pathText('pack', path), id, note: value.note });
      }
      const nearest = path.length > 0 && typeof value.id === 'string' ? value.id : id;
      for (const [key, item] of Object.entries(value)) visit(item, [...path, key], nearest);
    }
  };
  visit(pack, [], null);
  return parts;
}

const EDITED = 'Edited by the owner of this pack. Before that: ';

/** The changed data, in which each part that has new values under its old source is marked as the owner's. */
export function markEdited(base: unknown, changed: unknown): unknown {
  if (base === changed) return changed;
  if (Array.isArray(base) && Array.isArray(changed)) {
    const entries = entriesOf(base);
    return changed.map((item, at) =>
      markEdited(entries && isEntry(item) ? entries.get(String(item.id)) : base[at], item),
    );
  }
  if (!isRecord(base) || !isRecord(changed)) return changed;
  const marked = Object.fromEntries(Object.entries(changed).map(([key, item]) => [key, markEdited(base[key], item)]));
  const { source } = base;
  if (!isRecord(source) || !sameJson(source, changed.source) || sameJson(base, changed)) return marked;
  const note = `${EDITED}${String(source.note).replace(EDITED, '')}`.slice(0, 1000);
  return { ...marked, source: { kind: 'public', note } };
}
