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
    z.strictObject({ kind: z.literal('sea'), hex: hexSchema }),
    z.strictObject({ kind: z.literal('zone'), port: portId, station: stationSchema }),
    z.strictObject({ kind: z.literal('port'), port: portId }),
    z.strictObject({ kind: z.literal('track'), track: trackSchema, box: wholeSchema(1, 20) }),
    z.strictObject({ kind: z.literal('northSea') }),
  ]),
);
/** Where a block is. */
export type Place = DeepReadonly<z.infer<typeof placeSchema>>;

/** A ship in play. Her name and ratings are in the pack. */
const shipSchema = phrase('ship', z.strictObject({ id: shipId, condition: z.enum(['sound', 'damaged', 'wrecked']) }));
/** A ship in play. */
export interface Ship extends DeepReadonly<z.infer<typeof shipSchema>> {}

/** A list of ships. */
export const shipsSchema = z.array(shipSchema).max(400);

/** How far a block means to go through a patrol zone (14.2). */
export const intentSchema = z.enum(['port', 'inshore', 'loose', 'sea']);
/** How far a block means to go through a patrol zone. */
export type Intent = z.infer<typeof intentSchema>;

const goalSchema = z.strictObject({
  kind: z.enum(['port', 'hex', 'track']),
  hexes: z.array(hexSchema).min(1).max(200),
  /** The distance at the start of the move, which it must lessen. */
  from: wholeSchema(0, 65_535),
  /** Whether it can arrive, and so must. */
  arrive: z.boolean(),
});
/** What rule 9.3 asks of an Allied fleet in one activation. */
export type Goal = DeepReadonly<z.infer<typeof goalSchema>>;

const moveSchema = z.strictObject({
  status: z.enum(['moving', 'waiting', 'done']),
  /** Movement points, or hexes of a bonus move. */
  left: wholeSchema(0, 20),
  spent: wholeSchema(0, 20),
  stationary: z.boolean(),
  /** Whether it has paid to leave a port or patrol zone (11.1). */
  paid: z.boolean(),
  /** Whether it has entered a hex, or a patrol zone from the sea, since it was last picked up. */
  stepped: z.boolean(),
  /** The part of a patrol zone that it left, and may not return to (9.1). */
  quitted: placeSchema.nullable(),
  intent: intentSchema.nullable(),
  sortie: z.boolean(),
  spotted: z.boolean(),
  goal: goalSchema.nullable(),
});
/** A block's progress in the present activation. */
export type Move = DeepReadonly<z.infer<typeof moveSchema>>;

const company = {
  /** The manned ships. */
  ships: shipsSchema,
  /** The ids of the enemy ships that are held (20.1). */
  prizes: ids(400),
  admirals: ids(40),
};

/** A block and what it holds. In port a block is empty: its ships lie in the harbour. */
export const blockSchema = z.strictObject({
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
export const bandSchema = phrase('band', z.strictObject({ least: wholeSchema(0, 1000), most: wholeSchema(0, 1000) }));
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
    transport: z.boolean(),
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
    .array(z.strictObject({ port: idSchema, date: turnSchema, report: reportSchema, ordinary: bandSchema }))
    .max(60),
  /** Oldest first. `trail` is every place where a block that was seen may now be. */
  sightings: z
    .array(
      z.strictObject({
        date: turnSchema,
        place: placeSchema,
        report: reportSchema,
        trail: z.array(placeSchema).max(LONGEST_TRAIL),
      }),
    )
    .max(300),
  /** The last report of the side's spies on a block or port. */
  spied: z.strictObject({ date: turnSchema, place: placeSchema, ships: ids(400), ordinary: ids(400) }).nullable(),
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
