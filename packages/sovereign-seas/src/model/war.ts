import type { DeepReadonly } from '@age-of-sail/core';
import { idSchema, sourceSchema, textSchema, wholeSchema } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { areaId, portId } from './ids.js';
import { ownerSchema, POWERS, type Power, powerSchema } from './nations.js';

/** A calendar year, which is one turn. */
export const yearSchema = wholeSchema(1000, 3000);
/** The number printed on a counter for each war that it serves in (3.41). */
export const warNumberSchema = wholeSchema(1, 3);
/** The year in which a leader comes back from the turn track, which may be after the last that is played (7.4). */
export const returnYearSchema = wholeSchema(0, 4000);

/** A number of ships. */
const ships = wholeSchema(0, 150);
/** A number of leaders. */
const leaders = wholeSchema(0, 30);

/** One nation's part in a war. */
const navySchema = z.strictObject({
  /** The first year at war. A nation is neutral before it, and throughout if it is null. */
  enters: yearSchema.nullable(),
  /** The most that may be kept from one year to the next (5.0). */
  base: z.strictObject({
    /** How many ships. */
    ships,
    /** How many leaders. */
    leaders,
  }),
  /** What is drawn every year (5.1, 5.2). */
  newForces: z.strictObject({
    /** How many ships. */
    ships,
    /** The dice that are added to the ships. */
    dice: wholeSchema(0, 6),
    /** How many leaders. */
    leaders,
  }),
  /** Frigate markers; the last entry whose year has come applies (6.31). */
  frigates: z
    .array(
      z.strictObject({
        /** The first year with this many. */
        from: yearSchema,
        /** The number of markers. */
        count: wholeSchema(0, 20),
      }),
    )
    .max(20),
  /** Leaders of the war before, drawn into this war's pool (10.2, 10.3). */
  veterans: leaders,
});

/** One war: a scenario, or a segment of a campaign. */
export const warSchema = z.strictObject({
  /** The id by which a scenario names it. */
  id: idSchema,
  /** Its name. */
  title: textSchema,
  /** Where its values come from. */
  source: sourceSchema,
  /** Which counters and port owners it uses. The French fly the tricolour in war 3 (3.48). */
  number: warNumberSchema,
  /** The year of its set-up (3.7). */
  firstYear: yearSchema,
  /** The last year that is played. */
  lastYear: yearSchema,
  /** Each nation's entry, forces and frigates. */
  navies: z.strictObject({
    /** England's. */
    england: navySchema,
    /** France's. */
    france: navySchema,
    /** Spain's. */
    spain: navySchema,
    /** The Netherlands'. */
    netherlands: navySchema,
  }),
  /** The areas that start with a European control marker. */
  control: z.array(areaId).max(200),
  /** Opening owners that differ from those of the port boxes. */
  owners: z.record(idSchema, ownerSchema).optional(),
  /** A nation rolls one more die for new ships while it has this port (10.1.2). */
  fishery: z
    .strictObject({
      port: portId,
      /** The nation that rolls the die. */
      nation: powerSchema,
    })
    .optional(),
  /** Areas worth double (10.2.2). */
  doubled: z.array(areaId).max(200).optional(),
  /** One year of peace, on a roll of `onFirstRoll` or less, and one higher each year after (10.3.2). */
  peace: z
    .strictObject({
      /** The first year in which it is rolled for. */
      from: yearSchema,
      /** The highest roll that brings it in that year. */
      onFirstRoll: wholeSchema(1, 6),
      /** The port that changes hands as the year of peace ends, and the nation that gets it. */
      ceded: z
        .strictObject({
          port: portId,
          /** The nation that gets it. */
          to: powerSchema,
        })
        .optional(),
    })
    .optional(),
  /** Europe wins at once by controlling this area in one of these years (10.3.3). */
  invasion: z
    .strictObject({
      /** The area that Europe must control. */
      area: areaId,
      /** The years in which the area decides the war. */
      years: z.array(yearSchema).max(100),
    })
    .optional(),
  /** A port that is neutral for good from this year (10.3.4). */
  turnsNeutral: z
    .strictObject({
      /** The port that leaves the war. */
      port: portId,
      /** Its first year as a neutral. */
      year: yearSchema,
    })
    .optional(),
  /** The first year in which the northern alliance is rolled for (11.I). */
  northernAllianceFrom: yearSchema,
});
/** One war: a scenario, or a segment of a campaign. */
export interface War extends DeepReadonly<z.infer<typeof warSchema>> {}

/** The nations at war in a year (10.1.1, 10.2.1, 10.3.1, 11.K). */
export const nationsAtWar = (war: War, year: number, spainEarly: boolean): Power[] =>
  POWERS.filter(
    (nation) => (war.navies[nation].enters ?? Number.POSITIVE_INFINITY) <= year || (nation === 'spain' && spainEarly),
  );
