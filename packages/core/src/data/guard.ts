import type * as z from 'zod';
import { InvalidDataError } from '../errors.js';
import { isRecord } from './json.js';
import { parseShape } from './validate.js';

/**
 * Does some work on a caller's data. Validating a whole view or pack costs more than most helpers, so its fault is looked
 * for only once the work has failed.
 */
export function guarded<Result>(schema: z.ZodType, data: unknown, path: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (error instanceof InvalidDataError) throw error;
    parseShape(schema, data, path);
    throw new InvalidDataError({ path, message: `is not a possible ${path} (${(error as Error).message})` });
  }
}

/** Does a helper's work on a caller's view. A state, or another game's view, is refused before it begins. */
export type ViewGuard = <Result>(view: unknown, work: () => Result) => Result;

/** The guard for one game's helpers. */
export const viewGuard =
  (game: string, viewSchema: z.ZodType): ViewGuard =>
  (view, work) => {
    if (isRecord(view) && view.game === game && 'pending' in view) return guarded(viewSchema, view, 'view', work);
    throw new InvalidDataError({ path: 'view', message: `must be a view of ${game}, as viewFor gives it` });
  };
