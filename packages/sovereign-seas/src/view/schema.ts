import type { DeepReadonly } from '@age-of-sail/core';
import type { ViewHeader } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { areaId, portId, squadronId } from '../model/ids.js';
import { bySideSchema, nationSchema, sideSchema } from '../model/nations.js';
import { countSchema, forcesSchema, idsSchema, lineSchema, markerFields, sightingSchema } from '../model/pieces.js';
import { openBattleFields, openFields, openMoveFields } from '../model/position.js';
import { yearSchema } from '../model/war.js';
import type { Declared } from '../rules/index.js';

/** The back of a squadron marker: all that the opponent sees of it (3.42). */
const markerSchema = z.strictObject({
  ...markerFields,
  /** Set while it is in port. */
  port: portId.nullable(),
  /** Set while it is at sea. */
  area: areaId.nullable(),
  /** Whether it has had its move this year. */
  moved: z.boolean(),
  /** Whether it has gone on station (11.A1). */
  onStation: z.boolean(),
  /** Its Long Voyage markers (11.A2). */
  voyages: countSchema,
});

const reserveSchema = z.strictObject({
  /** The port in which the ships lie. */
  port: portId,
  /** The flag on their backs. */
  nation: nationSchema,
  /** How many of that nation's ships lie there. */
  ships: countSchema,
});

const navySchema = z.strictObject({
  /** The nation whose navy it is. */
  nation: nationSchema,
  /** The flag on the backs of its counters, which for France depends on the war (3.48). */
  flag: z.enum(['england', 'royal-france', 'revolutionary-france', 'spain', 'netherlands', 'russia']),
  /** How many ships it has in play. */
  ships: countSchema,
  /** How many leaders it has in play. */
  leaders: countSchema,
  /** How many ships are in its pool (3.6). */
  shipPool: countSchema,
  /** How many leaders are in its pool (3.6). */
  leaderPool: countSchema,
});

const moveSchema = z.strictObject({
  ...openMoveFields,
  /** The number of the marker that is moving. */
  token: markerFields.token,
  /** The port that it is running for, beyond its allowance (6.5). */
  bound: portId.nullable(),
  /** The squadron that is moving; for its owner only. */
  squadron: squadronId.nullable(),
  /** The movement points that it has left (6.1); for its owner only. */
  pointsLeft: countSchema.nullable(),
});

const battleSchema = z.strictObject({
  ...openBattleFields,
  /** Each side's ships, from the front. Until round 1, only the holder of the gauge sees the enemy's (7.2). */
  lines: bySideSchema(lineSchema.nullable()),
});

/** The game's own fields of a view. */
export const seenSchema = z.strictObject({
  ...openFields,
  /** The side that this seat plays (11.E); null for a spectator. */
  side: sideSchema.nullable(),
  /** The last year of the scenario or campaign (10.0). */
  finalYear: yearSchema,
  /** Your own forces in full. The other side's are null, except in open play (11.G). */
  forces: bySideSchema(forcesSchema.nullable()),
  /** Every squadron marker on the map (3.42). */
  markers: z.array(markerSchema),
  /** Ships in port and in no squadron, counted by flag (3.5). */
  reserves: z.array(reserveSchema),
  /** What you have learned this year of the enemy's markers and reserves; empty for a spectator. No rule reads it. */
  sightings: z.array(sightingSchema),
  /** The size of each navy in play, and of its pools (3.6). */
  navies: z.array(navySchema),
  /** The frigate markers that each side has this year (6.31). */
  frigateAllowance: bySideSchema(countSchema),
  /** The side that has finished placing frigates, or moving, while the other goes on (4.B). */
  finished: sideSchema.nullable(),
  /** The areas that England held last year (6.233); shown to England alone. */
  besieged: idsSchema.nullable(),
  /** The move in progress (6.1). */
  move: moveSchema.nullable(),
  /** The battle in progress (7.1). */
  battle: battleSchema.nullable(),
});

/** What one seat may know. */
export interface View extends ViewHeader<Declared>, DeepReadonly<z.infer<typeof seenSchema>> {}
