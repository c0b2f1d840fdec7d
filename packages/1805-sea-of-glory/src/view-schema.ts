import { type DeepReadonly, idSchema, viewHeader, wholeSchema } from '@age-of-sail/core';
import * as z from 'zod';
import { blockSchema, harbourSchema, intelligenceSchema, placeSchema, shipsSchema } from './pieces.js';
import {
  conseilSchema,
  headerParts,
  openActivation,
  openBattle,
  openFields,
  openLine,
  openObjective,
  openSite,
} from './state.js';
import { bySide, ids, sideSchema, turnSchema } from './terms.js';

const points = wholeSchema(0, 100).nullable();

/** What one seat may know. A null in place of a value means that it is hidden from that seat. */
export const viewSchema = z.strictObject({
  ...viewHeader(headerParts),
  ...openFields,
  /** The space on the turn track: 1 is Jan I. `turn` counts from the scenario's first. */
  date: turnSchema,
  /** Frigates on the turn track. One that `returns` at null is gone for good. */
  frigatesAway: z.array(z.strictObject({ returns: turnSchema.nullable() })),
  activation: z.strictObject(openActivation).nullable(),
  /** The seat's own blocks, in port or out. */
  blocks: z.array(blockSchema),
  /** What lies in the seat's own ports. */
  harbours: z.record(idSchema, harbourSchema),
  /** The other blocks on the charts and tracks, by place. They have no ids: blocks that meet are shuffled (§7.4). */
  contacts: z.array(
    z.strictObject({
      side: sideSchema,
      place: placeSchema,
      blocks: wholeSchema(1, 100),
      faceDown: wholeSchema(0, 100),
    }),
  ),
  /** The North Sea Fleet, which is always open to view (§13.5). */
  northSea: z.strictObject({ ships: shipsSchema, admirals: ids(40) }).nullable(),
  intelligence: intelligenceSchema,
  battle: z
    .strictObject({
      ...openBattle,
      /** `ships` is the seat's own whole battle fleet, and the enemy's line once it is formed. */
      lines: bySide(z.strictObject({ ...openLine, ships: shipsSchema, blocks: ids(100) })),
    })
    .nullable(),
  provisions: z.array(z.strictObject({ port: idSchema, maySortie: z.boolean().nullable(), shown: z.boolean() })),
  conseil: conseilSchema.nullable(),
  orders: z.array(z.strictObject({ id: idSchema.nullable(), due: turnSchema, shown: z.boolean() })),
  objectives: z.array(z.strictObject({ ...openObjective, napoleon: points, pitt: points })),
  sites: z.array(z.strictObject({ ...openSite, raided: z.boolean().nullable() })),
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
export interface View extends DeepReadonly<z.infer<typeof viewSchema>> {}
/** The blocks of one side in one place, as the other side sees them. */
export type Contact = View['contacts'][number];
