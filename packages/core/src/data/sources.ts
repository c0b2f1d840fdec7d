import * as z from 'zod';
import { checkLimits, type DeepReadonly, isRecord } from './json.js';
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
