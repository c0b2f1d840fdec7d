import { idSchema, viewHeader } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { countSchema, forcesSchema, idsSchema, lineSchema } from './forces/schema.js';
import { bySideSchema, nationSchema, sideSchema } from './nations.js';
import { headerParts, openFields } from './state.js';

/** The back of a squadron marker: all that the opponent sees of it (3.42). */
const markerSchema = z.strictObject({
  side: sideSchema,
  /** Its number this year. The owner finds it as `token` on the squadron. */
  token: countSchema,
  port: idSchema.nullable(),
  area: idSchema.nullable(),
  moved: z.boolean(),
  onStation: z.boolean(),
  voyages: countSchema,
});

const navySchema = z.strictObject({
  nation: nationSchema,
  /** The flag on the backs of its counters, which for France depends on the war (3.48). */
  flag: z.enum(['england', 'royal-france', 'revolutionary-france', 'spain', 'netherlands', 'russia']),
  ships: countSchema,
  leaders: countSchema,
  shipPool: countSchema,
  leaderPool: countSchema,
});

/** What one seat may know. */
export const viewSchema = z.strictObject({
  ...viewHeader(headerParts),
  ...openFields,
  /** The side that this seat plays; null for a spectator. */
  side: sideSchema.nullable(),
  /** The last year of the scenario or campaign. */
  finalYear: openFields.year,
  /** Your own forces in full. The other side's are null, except in open play (11.G). */
  forces: bySideSchema(forcesSchema.nullable()),
  /** Every squadron marker on the map. */
  markers: z.array(markerSchema),
  /** Ships in port and in no squadron, counted by flag. */
  reserves: z.array(z.strictObject({ port: idSchema, nation: nationSchema, ships: countSchema })),
  /** The size of each navy in play, and of its pools. */
  navies: z.array(navySchema),
  /** The frigate markers that each side has this year. */
  frigateAllowance: bySideSchema(countSchema),
  /** The side that has finished placing frigates, or moving, while the other goes on (4.B). */
  finished: sideSchema.nullable(),
  /** The areas that England held last year (6.233); shown to England alone. */
  besieged: idsSchema.nullable(),
  /** The move in progress. `squadron` and `pointsLeft` are for its owner. */
  move: z
    .strictObject({
      side: sideSchema,
      token: countSchema,
      route: z.array(idSchema),
      /** Has its present area once it has searched there, or failed to join, since it last entered it. */
      met: idsSchema,
      /** The port that it is running for, beyond its allowance (6.5). */
      bound: idSchema.nullable(),
      squadron: idSchema.nullable(),
      pointsLeft: countSchema.nullable(),
    })
    .nullable(),
  /** The battle in progress. Until round 1, only the holder of the gauge sees the enemy's line. */
  battle: z
    .strictObject({
      area: idSchema,
      gauge: sideSchema,
      round: z.int().min(0),
      joint: z.boolean(),
      lines: bySideSchema(lineSchema.nullable()),
    })
    .nullable(),
});
