import type { DeepReadonly } from '@age-of-sail/core';
import { idSchema, type ViewHeader, wholeSchema } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { contactSchema } from '../model/contacts.js';
import { blockSchema, harbourSchema, intelligenceSchema, placeSchema, shipsSchema } from '../model/pieces.js';
import {
  conseilSchema,
  openActivation,
  openBattle,
  openFields,
  openLine,
  openObjective,
  openSite,
} from '../model/position.js';
import { bySideSchema, ids, turnSchema } from '../model/terms.js';
import type { Declared } from '../rules/index.js';

const points = wholeSchema(0, 100).nullable();

/** The game's own fields of a view. A null in place of a value means that it is hidden from that seat. */
export const seenSchema = z.strictObject({
  ...openFields,
  /** The space on the turn track: 1 is Jan I. `turn` counts from the scenario's first. */
  date: turnSchema,
  /** Frigates on the turn track. One that `returns` at null is gone for good. */
  frigatesAway: z.array(z.strictObject({ returns: turnSchema.nullable() })),
  /** The activation under way. */
  activation: z.strictObject(openActivation).nullable(),
  /** The seat's own blocks, in port or out. */
  blocks: z.array(blockSchema),
  /** What lies in the seat's own ports. */
  harbours: z.record(idSchema, harbourSchema),
  /** The other blocks on the charts and tracks, by place. They have no ids: blocks that meet are shuffled (7.4). */
  contacts: z.array(contactSchema),
  /** The North Sea Fleet, which is always open to view (13.5). */
  northSea: z.strictObject({ ships: shipsSchema, admirals: ids(40) }).nullable(),
  /** What this seat has learnt of the enemy. */
  intelligence: intelligenceSchema,
  /** The battle under way. */
  battle: z
    .strictObject({
      ...openBattle,
      /** `ships` is the seat's own whole battle fleet, and the enemy's line once it is formed. */
      lines: bySideSchema(z.strictObject({ ...openLine, ships: shipsSchema, blocks: ids(100) })),
    })
    .nullable(),
  /** The provisions chits on Allied ports (5.12). */
  provisions: z.array(z.strictObject({ port: idSchema, maySortie: z.boolean().nullable(), shown: z.boolean() })),
  /** The destination in each Grand Conseil box (10.2). */
  conseil: conseilSchema.nullable(),
  /** The Admiralty events in play (5.10). */
  orders: z.array(z.strictObject({ id: idSchema.nullable(), due: turnSchema, shown: z.boolean() })),
  /** The objective areas, with the values of their chits (21.3). */
  objectives: z.array(z.strictObject({ ...openObjective, napoleon: points, pitt: points })),
  /** The raid and invasion sites (22.1). */
  sites: z.array(z.strictObject({ ...openSite, raided: z.boolean().nullable() })),
  /** The Emperor's Directive that is held, and those scored (21.4). */
  directives: z.strictObject({ held: idSchema.nullable(), shown: z.boolean(), scored: ids(20) }),
  /** The search that the Allies are being asked to roll for, in their own view: where, and whether they are moving. */
  searching: z.strictObject({ place: placeSchema, active: z.boolean() }).nullable(),
  /** What the seat is choosing ships for, while it is. */
  forming: z
    .strictObject({
      purpose: z.enum(['sortie', 'transfer', 'split', 'sendHome']),
      port: idSchema.nullable(),
      block: idSchema.nullable(),
    })
    .nullable(),
});

/** What one seat may know. */
export interface View extends ViewHeader<Declared>, DeepReadonly<z.infer<typeof seenSchema>> {}
