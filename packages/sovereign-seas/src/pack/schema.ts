import type { DeepReadonly } from '@age-of-sail/core';
import { idSchema, packHeader, sourceSchema, textSchema, wholeSchema } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { areaId, leaderId } from '../model/ids.js';
import { nationSchema, ownerSchema, powerSchema } from '../model/nations.js';
import { warNumberSchema, warSchema } from '../model/war.js';
import { scenarioSchema } from './scenarios/schema.js';

const identity = {
  /** Its id, which no other of its kind has. */
  id: idSchema,
  /** Its printed name. */
  name: textSchema,
};
const coordinates = {
  /** Degrees east, for drawing a chart. No rule reads it. */
  lon: z.number().min(-180).max(180),
  /** Degrees north, for drawing a chart. No rule reads it. */
  lat: z.number().min(-90).max(90),
};
/** The wars that a counter is marked for (3.41). */
const wars = z.array(warNumberSchema).max(3);

const areaSchema = z.strictObject({
  ...identity,
  ...coordinates,
  /** The victory points for controlling it. */
  vp: wholeSchema(0, 100),
  /** Whether it is among the European waters to which Russians are confined (11.O). */
  european: z.boolean(),
});

const borderSchema = z.strictObject({
  /** Its id, by which a pack of changes names it. */
  id: idSchema,
  /** The area on one side: upwind, if it has a wind. */
  from: areaId,
  /** The area on the other side. */
  to: areaId,
  /** Whether an arrow points from `from` to `to` (6.1). */
  wind: z.boolean(),
});

const portSchema = z.strictObject({
  ...identity,
  ...coordinates,
  /** The sea area on which it lies. */
  area: idSchema,
  /** Repair points, squadron limit and strength against capture, all in one (6.21, 6.23, 9.2). */
  rating: wholeSchema(1, 50),
  /** Only a `changeable` port can be captured (6.23). */
  kind: z.enum(['home', 'fixed', 'changeable', 'neutral']),
  /** Its owner at the start of wars 1, 2 and 3. */
  owners: z.tuple([ownerSchema, ownerSchema, ownerSchema]),
  /** England must take that port first (6.231). */
  fallsAfter: idSchema.optional(),
  /** Once English it cannot be retaken (6.231). */
  englishForGood: z.boolean().optional(),
  /** England destroys it by taking it (6.232). */
  razedOnCapture: z.boolean().optional(),
  /** England must hold its area two years running (6.233). */
  twoYearSiege: z.boolean().optional(),
});

const shipSchema = z.strictObject({
  ...identity,
  /** The navy that she belongs to. */
  nation: nationSchema,
  /** Her rate, which decides what she is worth when lost (8.3). */
  guns: wholeSchema(1, 500),
  /** The wars that the counter is marked for (3.41). */
  wars,
  /** The dice that she rolls when undamaged (7.31). */
  attack: wholeSchema(1, 20),
  /** The most damage that she can take and stay afloat (7.31). */
  defense: wholeSchema(0, 20),
});

const leaderSchema = z.strictObject({
  ...identity,
  /** The navy that he serves in. */
  nation: nationSchema,
  /** The wars that the counter is marked for (3.41). */
  wars,
  /** His movement allowance, his addition to rolls, and the ships that he gives a die (3.45). */
  rating: wholeSchema(0, 10),
});

const markerSchema = z.strictObject({
  ...identity,
  /** The nation whose marker it is. */
  nation: powerSchema,
});

const group = <T extends z.ZodType>(entry: T, most: number) =>
  z.strictObject({
    /** Where these values come from. */
    source: sourceSchema,
    /** The entries. */
    list: z.array(entry).max(most),
  });

/** The map and the counters. */
export const packSchema = z.strictObject({
  ...packHeader,
  /** The sea areas (3.2). */
  areas: group(areaSchema, 200),
  /** The ways between areas, with their winds (6.1). */
  borders: group(borderSchema, 1000),
  /** The ports (6.2). */
  ports: group(portSchema, 200),
  /** The ships of the line (3.41). */
  ships: group(shipSchema, 2000),
  /** The leaders (3.45). */
  leaders: group(leaderSchema, 500),
  /** The squadron markers (3.42). */
  squadrons: group(markerSchema, 100),
  /** What the optional rules single out by name (11.I, 11.J). */
  named: z.strictObject({
    /** Where these come from. */
    source: sourceSchema,
    /** The area of the northern alliance (11.I). */
    baltic: areaId,
    /** The leader who may earn a year off (11.J). */
    nelson: leaderId,
  }),
  /** The wars that scenarios may name (10). */
  wars: z.array(warSchema).max(50),
  /** The scenarios and campaigns (10.0). */
  scenarios: z.array(scenarioSchema).min(1).max(100),
});

/** The map and the counters. */
export interface Pack extends DeepReadonly<z.infer<typeof packSchema>> {}
/** A sea area as printed. */
export type Area = Pack['areas']['list'][number];
/** A port as printed. */
export type Port = Pack['ports']['list'][number];
/** A ship of the line as printed. */
export type ShipCounter = Pack['ships']['list'][number];
/** A leader as printed. */
export type LeaderCounter = Pack['leaders']['list'][number];
/** A squadron marker as printed. */
export type SquadronMarker = Pack['squadrons']['list'][number];
