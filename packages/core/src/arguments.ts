// Checks on the arguments of the tools that work with any engine.
import * as z from 'zod';
import { InvalidDataError } from './errors.js';

/** A count that may be `Infinity`, for no limit. */
export const limitSchema = z.union([z.int().min(0), z.literal(Number.POSITIVE_INFINITY)]);

/** Refuses an argument that should be a function and is not. */
export function checkFunction(given: unknown, path: string): void {
  if (typeof given !== 'function') throw new InvalidDataError({ path, message: 'must be a function' });
}

/** A seed for the computer's choices. */
export const seedSchema = z.union([z.string(), z.number()], 'must be a string or a number');
