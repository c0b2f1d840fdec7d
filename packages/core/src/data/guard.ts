import type * as z from 'zod';
import { InvalidDataError } from '../errors.js';
import { parseShape } from './validate.js';

/**
 * Does some work on a caller's data. Validating a whole view or pack costs more than most queries, so its fault is looked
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
