import type { DeepReadonly } from '@age-of-sail/core';
import { memo, wholeSchema } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { type Block, placeSchema } from './pieces.js';
import { placeKey } from './places.js';
import { sideSchema } from './terms.js';

/**
 * The blocks of one side in one place, as the other side sees them. They have no ids, since they are shuffled (7.4).
 */
export const contactSchema = z.strictObject({
  /** Whose they are. */
  side: sideSchema,
  /** Where they stand. */
  place: placeSchema,
  /** How many stand there. */
  blocks: wholeSchema(1, 100),
  /** How many of them lie face down, bound for the Closest Friendly Port (10.3). */
  faceDown: wholeSchema(0, 100),
});
/** The blocks of one side in one place, as the other side sees them. */
export interface Contact extends DeepReadonly<z.infer<typeof contactSchema>> {}

/** A side's blocks as the enemy sees them: how many stand in each place, in an order that depends on nothing else. */
export const contactsOf = memo((blocks: readonly Block[]): readonly Contact[] => {
  const contacts = new Map<string, Contact>();
  for (const { side, place, bound } of blocks) {
    if (place.kind === 'port' || place.kind === 'northSea') continue;
    const key = placeKey(place);
    const known = contacts.get(key);
    const faceDown = (known?.faceDown ?? 0) + Number(bound === 'closest' && place.kind !== 'track');
    contacts.set(key, { side, place, blocks: (known?.blocks ?? 0) + 1, faceDown });
  }
  return [...contacts].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, contact]) => contact);
});
