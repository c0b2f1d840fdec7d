import { memo } from '@age-of-sail/core/authoring';
import { placeKey } from '../map/places.js';
import type { Block } from '../pieces.js';
import type { Contact } from '../view-schema.js';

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
