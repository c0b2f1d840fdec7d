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
  /** The space on the turn track: 1 is Jan I (5.1). `turn` counts from the scenario's first. */
  date: turnSchema,
  /** Frigates on the turn track (5.3). One that `returns` at null is gone for good. */
  frigatesAway: z.array(
    z.strictObject({
      /** The space on the turn track at which she returns; null if she never will. */
      returns: turnSchema.nullable(),
    }),
  ),
  /** The activation under way (6.1). */
  activation: z.strictObject(openActivation).nullable(),
  /** The seat's own blocks, in port or out (7.0). */
  blocks: z.array(blockSchema),
  /** What lies in the seat's own ports (2.5). */
  harbours: z.record(idSchema, harbourSchema),
  /** The other blocks on the charts and tracks, by place. They have no ids: blocks that meet are shuffled (7.4). */
  contacts: z.array(contactSchema),
  /** The North Sea Fleet, which is always open to view (13.5). */
  northSea: z
    .strictObject({
      ships: shipsSchema,
      /** The ids of its admirals. */
      admirals: ids(40),
    })
    .nullable(),
  /** What this seat has learnt of the enemy (13.5, 14.0). */
  intelligence: intelligenceSchema,
  /** The battle under way (16.0). */
  battle: z
    .strictObject({
      ...openBattle,
      /** `ships` is the seat's own whole battle fleet, and the enemy's line once it is formed. */
      lines: bySideSchema(
        z.strictObject({
          ...openLine,
          ships: shipsSchema,
          /** The ids of the blocks that make it up, if they are the seat's own. */
          blocks: ids(100),
        }),
      ),
    })
    .nullable(),
  /** The provisions chits on Allied ports (5.12). */
  provisions: z.array(
    z.strictObject({
      /** The port that it lies on. */
      port: idSchema,
      /** Whether it lets the fleet there sail; null while that is hidden from this seat. */
      maySortie: z.boolean().nullable(),
      /** Whether it is face up. */
      shown: z.boolean(),
    }),
  ),
  /** The destination in each Grand Conseil box (10.2). */
  conseil: conseilSchema.nullable(),
  /** The Admiralty events in play (5.10). */
  orders: z.array(
    z.strictObject({
      /** The id of the Admiralty event; null while it is hidden from this seat. */
      id: idSchema.nullable(),
      /** The space on the turn track at which it is settled. */
      due: turnSchema,
      /** Whether it is face up. */
      shown: z.boolean(),
    }),
  ),
  /** The objective areas, with the values of their chits (21.3). */
  objectives: z.array(
    z.strictObject({
      ...openObjective,
      /** The victory points on its Napoleon chit; null if it has none, or it is hidden. */
      napoleon: points,
      /** The victory points on its Pitt chit; null if it has none, or it is hidden. */
      pitt: points,
    }),
  ),
  /** The raid and invasion sites (22.1). */
  sites: z.array(
    z.strictObject({
      ...openSite,
      /** Whether a raid on it has succeeded; null while that is hidden from this seat (22.2). */
      raided: z.boolean().nullable(),
    }),
  ),
  /** The Emperor's Directive that is held, and those scored (21.4). */
  directives: z.strictObject({
    /** The id of the one that the Allies hold; null if there is none, or it is hidden. */
    held: idSchema.nullable(),
    /** Whether the British have seen the one that is held. */
    shown: z.boolean(),
    /** The ids of those that have been carried out (21.4.2). */
    scored: ids(20),
  }),
  /** The search that the Allies are being asked to roll for, in their own view: where, and whether they are moving (14.0). */
  searching: z
    .strictObject({
      place: placeSchema,
      /** Whether the Allies are the side that is moving. */
      active: z.boolean(),
    })
    .nullable(),
  /** While the seat chooses where to search next, each position with the blocks that would search there (14.0). */
  sweeps: z.array(
    z.strictObject({
      place: placeSchema,
      /** The ids of the seat's blocks. */
      blocks: ids(100),
    }),
  ),
  /** What the seat is choosing ships for, while it is (11.1, 7.6). */
  forming: z
    .strictObject({
      /** What the ships are to do. */
      purpose: z.enum(['sortie', 'transfer', 'split', 'sendHome']),
      /** The port that they sail from or are sent to, if there is one. */
      port: idSchema.nullable(),
      /** The block that they leave or form, if there is one. */
      block: idSchema.nullable(),
    })
    .nullable(),
});

/** What one seat may know. */
export interface View extends ViewHeader<Declared>, DeepReadonly<z.infer<typeof seenSchema>> {}
