import type { DeepReadonly } from '@age-of-sail/core';
import { idSchema, packHeader, sourceSchema, textSchema, wholeSchema } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { nationSchema, ownerSchema, powerSchema } from '../nations.js';
import { scenarioSchema, warNumberSchema, warSchema } from '../scenarios/schema.js';

const named = { id: idSchema, name: textSchema };
/** Degrees east and north, for drawing a chart. No rule reads them. */
const position = { lon: z.number().min(-180).max(180), lat: z.number().min(-90).max(90) };
const wars = z.array(warNumberSchema).max(3);

const areaSchema = z.strictObject({
  ...named,
  ...position,
  /** The victory points for controlling it. */
  vp: wholeSchema(0, 100),
  /** Whether it is among the European waters to which Russians are confined (11.O). */
  european: z.boolean(),
});

const borderSchema = z.strictObject({
  id: idSchema,
  from: idSchema,
  to: idSchema,
  /** Whether an arrow points from `from` to `to` (6.1). */
  wind: z.boolean(),
});

const portSchema = z.strictObject({
  ...named,
  ...position,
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
  ...named,
  nation: nationSchema,
  guns: wholeSchema(1, 500),
  wars,
  attack: wholeSchema(1, 20),
  defense: wholeSchema(0, 20),
});

const leaderSchema = z.strictObject({ ...named, nation: nationSchema, wars, rating: wholeSchema(0, 10) });
const markerSchema = z.strictObject({ ...named, nation: powerSchema });

const group = <T extends z.ZodType>(entry: T, most: number) =>
  z.strictObject({ source: sourceSchema, list: z.array(entry).max(most) });

/** The map and the counters. */
export const packSchema = z.strictObject({
  ...packHeader,
  areas: group(areaSchema, 200),
  /** The ways between areas, with their winds (6.1). */
  borders: group(borderSchema, 1000),
  ports: group(portSchema, 200),
  ships: group(shipSchema, 2000),
  leaders: group(leaderSchema, 500),
  /** The squadron markers (3.42). */
  squadrons: group(markerSchema, 100),
  /** The area of 11.I and the leader of 11.J. */
  named: z.strictObject({ source: sourceSchema, baltic: idSchema, nelson: idSchema }),
  /** The wars that scenarios may name (10). */
  wars: z.array(warSchema).max(50),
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
