import type { Roll } from 'age-of-sail/core';

const isRoll = (value: object): value is Roll => 'die' in value && 'dice' in value && 'total' in value;

/** Every roll in an event, wherever the event keeps it. */
export function rollsIn(value: unknown): readonly Roll[] {
  if (typeof value !== 'object' || value === null) return [];
  return isRoll(value) ? [value] : Object.values(value).flatMap(rollsIn);
}
