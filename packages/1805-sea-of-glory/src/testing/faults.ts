// For the tests of layouts that must be refused.
import { InvalidDataError } from '@age-of-sail/core';
import { type Layout, position } from './index.js';

/** The path and the cause for which a layout is refused, or `accepted`. */
export function faultIn(layout: Layout): string {
  try {
    position(layout);
  } catch (error) {
    if (error instanceof InvalidDataError) return error.message;
    throw error;
  }
  return 'accepted';
}
