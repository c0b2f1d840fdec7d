// The schemas of the things that states, views, actions and events all speak of.

import type { DeepReadonly } from '@age-of-sail/core';
import { idSchema, named, phrase, wholeSchema } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { admiralId, portId, shipId } from './ids.js';
import {
  blockKindSchema,
  destinationSchema,
  hexSchema,
  ids,
  nationSchema,
  sideSchema,
  stationSchema,
  trackSchema,
  turnSchema,
} from './terms.js';

/** Where a block is. One At Sea in the hex of a patrol zone is not in that zone (11.3). */
export const placeSchema = phrase(
  'place',
  z.discriminatedUnion('kind', [
    z.strictObject({
      /** At sea, in a hex (9.1). */
      kind: z.literal('sea'),
      hex: hexSchema,
    }),
    z.strictObject({
      /** In the patrol zone of a port (13.0). */
      kind: z.literal('zone'),
      port: portId,
      station: stationSchema,
    }),
    z.strictObject({
      /** In a port (11.2). */
      kind: z.literal('port'),
      port: portId,
    }),
    z.strictObject({
      /** On an Atlantic transit track (12.0). */
      kind: z.literal('track'),
      track: trackSchema,
      /** Its box on the track, counted from 1 (12.4). */
      box: wholeSchema(1, 20),
    }),
    z.strictObject({
      /** With the North Sea Fleet (14.7). */
      kind: z.literal('northSea'),
    }),
  ]),
);
/** Where a block is. */
export type Place = DeepReadonly<z.infer<typeof placeSchema>>;

/** A ship in play. Her name and ratings are in the pack. */
const shipSchema = phrase(
  'ship',
  z.strictObject({
    id: shipId,
    /** How much she has suffered. A second hit wrecks her (18.3). */
    condition: z.enum(['sound', 'damaged', 'wrecked']),
  }),
);
/** A ship in play. */
export interface Ship extends DeepReadonly<z.infer<typeof shipSchema>> {}

/** A list of ships. */
export const shipsSchema = z.array(shipSchema).max(400);

/** How far a block means to go through a patrol zone (14.2). */
export const intentSchema = z.enum(['port', 'inshore', 'loose', 'sea']);
/** How far a block means to go through a patrol zone. */
export type Intent = z.infer<typeof intentSchema>;

const goalSchema = z.strictObject({
  /** What it must make for. */
  kind: z.enum(['port', 'hex', 'track']),
  /** The hexes that count as getting there. */
  hexes: z.array(hexSchema).min(1).max(200),
  /** The distance at the start of the move, which it must lessen. */
  from: wholeSchema(0, 65_535),
  /** Whether it can arrive, and so must. */
  arrive: z.boolean(),
});
/** What rule 9.3 asks of an Allied fleet in one activation. */
export type Goal = DeepReadonly<z.infer<typeof goalSchema>>;

const moveSchema = z.strictObject({
  /** Whether it is the block that is moving, has still to go on, or has finished. */
  status: z.enum(['moving', 'waiting', 'done']),
  /** Movement points, or hexes of a bonus move. */
  left: wholeSchema(0, 20),
  /** The movement points, or hexes of a bonus move, that it has used. */
  spent: wholeSchema(0, 20),
  /** Whether it has stayed where it was in this activation (14.6). */
  stationary: z.boolean(),
  /** Whether it has paid to leave a port or patrol zone (11.1). */
  paid: z.boolean(),
  /** Whether it has entered a hex, or a patrol zone from the sea, since it was last picked up. */
  stepped: z.boolean(),
  /** The part of a patrol zone that it left, and may not return to (9.1). */
  quitted: placeSchema.nullable(),
  intent: intentSchema.nullable(),
  /** Whether it is still on its way out of port (11.1). */
  sortie: z.boolean(),
  /** Whether the enemy has found it during this move (14.0). */
  spotted: z.boolean(),
  /** What an Allied fleet must do in this activation, if anything (9.3). */
  goal: goalSchema.nullable(),
});
/** A block's progress in the present activation. */
export type Move = DeepReadonly<z.infer<typeof moveSchema>>;

const company = {
  /** The manned ships. */
  ships: shipsSchema,
  /** The ids of the enemy ships that are held (20.1). */
  prizes: ids(400),
  /** The ids of the admirals who are with it (8.0). */
  admirals: ids(40),
};

/** A block and what it holds. In port a block is empty: its ships lie in the harbour. */
export const blockSchema = z.strictObject({
  /** The id of one of the pack's blocks. */
  id: idSchema,
  side: sideSchema,
  kind: blockKindSchema,
  place: placeSchema,
  ...company,
  /** Its destination; null if it has none or has arrived. With `closest` the block lies face down (10.3). */
  bound: destinationSchema.nullable(),
  /** Its progress in the present activation, once it has been picked up. */
  move: moveSchema.nullable(),
});
/** A block and what it holds. */
export interface Block extends DeepReadonly<z.infer<typeof blockSchema>> {}

/** What lies in a port. */
export const harbourSchema = z.strictObject({
  ...company,
  /** The ships In Ordinary, which wait for crews (5.2.1). */
  ordinary: shipsSchema,
});
/** What lies in a port. */
export interface Harbour extends DeepReadonly<z.infer<typeof harbourSchema>> {}

/** Ships, prizes and admirals that sail together. */
export type Company = Pick<Block, 'ships' | 'prizes' | 'admirals'>;

/** A number of ships as the enemy is told it, such as 16 to 20 (13.5). None is 0 to 0. */
export const bandSchema = phrase(
  'band',
  z.strictObject({
    /** The fewest that there may be. */
    least: wholeSchema(0, 1000),
    /** The most that there may be. */
    most: wholeSchema(0, 1000),
  }),
);
/** A number of ships as the enemy is told it. */
export type Band = DeepReadonly<z.infer<typeof bandSchema>>;

/** What a count of masts or a search tells. A count says only whether there are frigates, and nothing of the Gold. */
export const reportSchema = phrase(
  'report',
  z.strictObject({
    /** The band in which the number of ships lies. */
    ships: bandSchema,
    /** Whether there are any. */
    frigates: z.boolean(),
    /** How many; null from a count of masts. */
    frigateCount: wholeSchema(0, 100).nullable(),
    /** Whether the French Transport is there (7.2). */
    transport: z.boolean(),
    /** Whether a British Expedition is there (7.2). */
    expedition: z.boolean(),
    /** Whether the Spanish Gold is there; null from a count of masts. */
    gold: z.boolean().nullable(),
  }),
);
/** What a count of masts or a search tells. */
export interface Report extends DeepReadonly<z.infer<typeof reportSchema>> {}

/** The most places on a sighting's trail, which is more than there can be blocks. */
export const LONGEST_TRAIL = 200;

/** All that a side has learnt of the enemy. */
export const intelligenceSchema = z.strictObject({
  /** The last count of masts at each port. */
  masts: z
    .array(
      z.strictObject({
        /** The port whose masts were counted. */
        port: idSchema,
        /** The space on the turn track when they were counted. */
        date: turnSchema,
        report: reportSchema,
        /** The band in which the number of ships In Ordinary lies. */
        ordinary: bandSchema,
      }),
    )
    .max(60),
  /** Oldest first. `trail` is every place where a block that was seen may now be. */
  sightings: z
    .array(
      z.strictObject({
        /** The space on the turn track when it was seen. */
        date: turnSchema,
        place: placeSchema,
        report: reportSchema,
        /** Every place where the block that was seen may now be. */
        trail: z.array(placeSchema).max(LONGEST_TRAIL),
      }),
    )
    .max(300),
  /** The last report of the side's spies on a block or port. */
  spied: z
    .strictObject({
      /** The space on the turn track when they reported. */
      date: turnSchema,
      place: placeSchema,
      /** The ids of the manned ships that they saw. */
      ships: ids(400),
      /** The ids of the ships In Ordinary that they saw. */
      ordinary: ids(400),
    })
    .nullable(),
});
/** All that a side has learnt of the enemy. */
export type Intelligence = DeepReadonly<z.infer<typeof intelligenceSchema>>;

/** Who commands a fleet. `admiral` is null for a generic admiral (8.4). */
export const commanderSchema = z.strictObject({
  admiral: admiralId.nullable(),
  nation: nationSchema,
  /** His Seamanship rating (8.5). */
  seamanship: wholeSchema(0, 6),
  /** His Command rating (8.5). */
  command: wholeSchema(1, 6),
});
/** Who commands a fleet. */
export interface Commander extends DeepReadonly<z.infer<typeof commanderSchema>> {}

/** A sail state (17.7, 19.1). */
export const sailSchema = named('sail', z.enum(['easy', 'full', 'anchor', 'weigh']));
/** A sail state. */
export type Sail = z.infer<typeof sailSchema>;
