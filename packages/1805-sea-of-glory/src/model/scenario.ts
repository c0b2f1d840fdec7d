import type { DeepReadonly } from '@age-of-sail/core';
import { idSchema, sourceSchema, textSchema, wholeSchema } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { areaSchema, byAreaSchema, destinationSchema, hexSchema, ids, sideSchema, trackSchema } from './terms.js';

const turn = wholeSchema(1, 108);

const startSchema = z.discriminatedUnion('kind', [
  z.strictObject({
    /** In a port. */
    kind: z.literal('port'),
    /** The id of that port. */
    port: idSchema,
  }),
  z.strictObject({
    /** In the patrol zone of a port (13.0). */
    kind: z.literal('zone'),
    /** The id of that port. */
    port: idSchema,
    /** Its position in the zone; null lets the owner choose Inshore or Loose. */
    station: z.enum(['inshore', 'loose']).nullable(),
  }),
  z.strictObject({
    /** At sea, in a hex. */
    kind: z.literal('sea'),
    hex: hexSchema,
  }),
  z.strictObject({
    /** On an Atlantic transit track (12.0). */
    kind: z.literal('track'),
    track: trackSchema,
    /** Its box on the track, counted from 1. */
    box: wholeSchema(1, 19),
    /** The places at which it may come off the track (12.3). */
    landfalls: z.array(destinationSchema).min(1).max(10),
  }),
  z.strictObject({
    /** With the North Sea Fleet (14.7). */
    kind: z.literal('northSea'),
  }),
]);

const forceSchema = z.strictObject({
  /** Its id, by which a pack of changes names it. */
  id: idSchema,
  side: sideSchema,
  /** The turn of its arrival, or null if it is there from the start. */
  turn: turn.nullable(),
  /** Where it enters play. */
  place: startSchema,
  /** The fleet block that holds it. Ships in port need none. */
  block: idSchema.nullable(),
  /** The ids of its manned ships. */
  ships: ids(200),
  /** The ids of its ships In Ordinary (5.2.1). */
  ordinary: ids(200),
  /** The ids of those of its ships that start damaged. */
  damaged: ids(200),
  /** The ids of its admirals. */
  admirals: ids(40),
});

const goalSchema = z.discriminatedUnion('kind', [
  z.strictObject({
    /** The site to be raided. */
    id: destinationSchema,
    /** A raid that must succeed. */
    kind: z.literal('raid'),
  }),
  z.strictObject({
    /** Where the fleet must gather. */
    id: destinationSchema,
    /** A fleet that must be gathered in one place. */
    kind: z.literal('muster'),
    /** The fewest ships that it must have. */
    ships: wholeSchema(1, 200),
    /** The first space on the turn track at which it counts. */
    from: turn,
    /** The last space on the turn track at which it counts. */
    until: turn,
  }),
]);

/** A scenario: its turns, waters, forces, the rules that it uses and how it is won. */
export const scenarioSchema = z.strictObject({
  /** Its id for `createGame`. */
  id: idSchema,
  /** Its name for a menu. */
  title: textSchema,
  /** Where its values come from. No rule reads it. */
  source: sourceSchema,
  /**
   * Its first space on the turn track: 1 is Jan I (5.1). With random events, those dated before it have happened
   * (15.1).
   */
  firstTurn: turn,
  /** Its last space on the turn track (5.1). */
  lastTurn: turn,
  /** The side that starts with the initiative (6.5). */
  initiative: sideSchema,
  /** The wind that each sea area starts with (5.6). */
  winds: byAreaSchema(idSchema),
  /** Null for both charts; else one sea area, with hexes of another counted as part of one of its zones (24.1). */
  waters: z
    .strictObject({
      area: areaSchema,
      /** The hexes of another sea area that are in play too. */
      annexed: z.array(hexSchema).max(50),
      /** The weather zone that those hexes count as part of. */
      zone: idSchema,
    })
    .nullable(),
  /** The activation chits in the cup (6.1). */
  chits: ids(60),
  /** The rules that a short scenario may leave out (24.2). */
  rules: z.strictObject({
    /** Whether ships are manned and repaired (5.2). */
    manpower: z.boolean(),
    /** Whether Admiralty events are drawn (5.11). */
    admiraltyEvents: z.boolean(),
    /** Whether random events are rolled for (15.0). */
    randomEvents: z.boolean(),
    /** Whether the Grand Conseil limits the Allies' destinations (10.2). */
    conseil: z.boolean(),
    /** Whether there can be hurricanes (6.7). */
    hurricanes: z.boolean(),
    /** Whether the senior admiral must go with the larger part of a fleet that splits (7.6). */
    splittingLimits: z.boolean(),
    /** Whether the British must keep up their blockades (13.3). */
    blockadeLimits: z.boolean(),
    /** Whether the Emperor's Directives are in play (21.4). */
    directives: z.boolean(),
    /** Whether there can be invasions (22.3, 22.4). */
    invasions: z.boolean(),
  }),
  /** The opening forces and the reinforcements (3.0, 5.4). */
  forces: z.array(forceSchema).max(200),
  /** The Spanish ships that must be manned `first`, and those that wait on them (5.2.2). */
  manningOrder: z.strictObject({
    /** The ids of the ships that are manned first. */
    first: ids(100),
    /** The ids of the ships that wait on them. */
    later: ids(100),
  }),
  /** Replacement admirals who may be called on (8.1). */
  reserve: ids(40),
  /** The British frigates, and how many may start in the Mediterranean (3.0). */
  frigates: z.strictObject({
    /** How many there are. */
    count: wholeSchema(0, 30),
    /** The most that may start in the Mediterranean. */
    mediterranean: wholeSchema(0, 30),
  }),
  /** The Expeditions and the Transport in use, each with its space on their track (5.2.1). */
  convoys: z
    .array(
      z.strictObject({
        /** The id of its block. */
        id: idSchema,
        /** Its space on their track. */
        step: wholeSchema(0, 19),
      }),
    )
    .max(10),
  /** Whether the Spanish Gold is in play (7.3). */
  gold: z.boolean(),
  /** Null to count victory points (23.1); else the Allies must achieve some of these goals (24.3). */
  goals: z
    .strictObject({
      /** How many of the goals must be achieved. */
      needed: wholeSchema(1, 10),
      /** The goals. */
      list: z.array(goalSchema).min(1).max(10),
    })
    .nullable(),
});

/** A scenario. */
export interface Scenario extends DeepReadonly<z.infer<typeof scenarioSchema>> {}
/** Ships and admirals that enter play together. */
export type Force = Scenario['forces'][number];
