import type { DeepReadonly } from '@age-of-sail/core';
import { idSchema, sourceSchema, textSchema, wholeSchema } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { ownerSchema, powerSchema } from '../nations.js';

/** A calendar year, which is one turn. */
export const yearSchema = wholeSchema(1000, 3000);
/** The number printed on a counter for each war that it serves in (3.41). */
export const warNumberSchema = wholeSchema(1, 3);

const ships = wholeSchema(0, 150);
const leaders = wholeSchema(0, 30);

const navySchema = z.strictObject({
  /** The first year at war. A nation is neutral before it, and throughout if it is null. */
  enters: yearSchema.nullable(),
  /** The most that may be kept from one year to the next (5.0). */
  base: z.strictObject({ ships, leaders }),
  /** Drawn every year; the dice add to the ships (5.1, 5.2). */
  newForces: z.strictObject({ ships, dice: wholeSchema(0, 6), leaders }),
  /** Frigate markers; the last entry whose year has come applies (6.31). */
  frigates: z.array(z.strictObject({ from: yearSchema, count: wholeSchema(0, 20) })).max(20),
  /** Leaders of the war before, drawn into this war's pool (10.2, 10.3). */
  veterans: leaders,
});

/** One war: a scenario, or a segment of a campaign. */
export const warSchema = z.strictObject({
  id: idSchema,
  title: textSchema,
  source: sourceSchema,
  /** Which counters and port owners it uses. The French fly the tricolour in war 3 (3.48). */
  number: warNumberSchema,
  firstYear: yearSchema,
  lastYear: yearSchema,
  /** Each nation's entry, forces and frigates. */
  navies: z.strictObject({ england: navySchema, france: navySchema, spain: navySchema, netherlands: navySchema }),
  /** The areas that start with a European control marker. */
  control: z.array(idSchema).max(200),
  /** Opening owners that differ from those of the port boxes. */
  owners: z.record(idSchema, ownerSchema).optional(),
  /** A nation rolls one more die for new ships while it has this port (10.1.2). */
  fishery: z.strictObject({ port: idSchema, nation: powerSchema }).optional(),
  /** Areas worth double (10.2.2). */
  doubled: z.array(idSchema).max(200).optional(),
  /** One year of peace, on a roll of `onFirstRoll` or less, and one higher each year after (10.3.2). */
  peace: z
    .strictObject({
      from: yearSchema,
      onFirstRoll: wholeSchema(1, 6),
      ceded: z.strictObject({ port: idSchema, to: powerSchema }).optional(),
    })
    .optional(),
  /** Europe wins at once by controlling this area in one of these years (10.3.3). */
  invasion: z.strictObject({ area: idSchema, years: z.array(yearSchema).max(100) }).optional(),
  /** A port that is neutral for good from this year (10.3.4). */
  turnsNeutral: z.strictObject({ port: idSchema, year: yearSchema }).optional(),
  /** The first year in which the northern alliance is rolled for (11.I). */
  northernAllianceFrom: yearSchema,
});
/** One war: a scenario, or a segment of a campaign. */
export interface War extends DeepReadonly<z.infer<typeof warSchema>> {}

/** A scenario: one war, or several in a row. Each is the id of one of the pack's wars, or a war of your own. */
export const scenarioSchema = z.strictObject({
  id: idSchema,
  title: textSchema,
  /** In order: the id of one of the pack's wars, or a war of your own. */
  wars: z
    .array(z.union([idSchema, warSchema]))
    .min(1)
    .max(10),
});
/** A scenario: one war, or a campaign of several. */
export interface Scenario extends DeepReadonly<z.infer<typeof scenarioSchema>> {}
