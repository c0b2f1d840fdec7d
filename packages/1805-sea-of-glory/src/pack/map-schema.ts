import { idSchema, sourceSchema, textSchema, wholeSchema } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { areaSchema, bySideSchema, destinationSchema, HEADINGS, hexSchema, ids, sideSchema } from '../model/terms.js';

const coefficient = z.number().min(-1000).max(1000);
const linear = z.strictObject({
  /** What each degree of longitude adds. */
  lon: coefficient,
  /** What each degree of Mercator latitude adds. */
  mercator: coefficient,
  /** The value at longitude and latitude 0. */
  offset: coefficient,
});
const mapSheet = z.strictObject({
  /** The chart's name. */
  title: textSchema,
  /** From a place on the globe to its place on the chart, for drawing. No rule reads it. */
  projection: z.strictObject({
    /** The distance across the chart. */
    x: linear,
    /** The distance down the chart. */
    y: linear,
  }),
});
const hexes = z.array(hexSchema).max(200);

/** The sea hexes, by weather zone, and what ties them to the globe. */
export const chartSchema = z.strictObject({
  source: sourceSchema,
  /** The two charts. */
  maps: z.strictObject({
    /** The chart of Europe. */
    europe: mapSheet,
    /** The inset of the West Indies. */
    westIndies: mapSheet,
  }),
  /** The weather zones, which between them hold every sea hex (2.6). */
  zones: z
    .array(
      z.strictObject({
        /** Its id. */
        id: idSchema,
        /** Its name. */
        title: textSchema,
        area: areaSchema,
        /** The faces of the die that bring weather to it (6.6). */
        dice: z.array(wholeSchema(1, 6)).max(6),
        /** Its hexes: each one hex, or a run down a column such as `0101-0107`. */
        hexes: z
          .array(
            z
              .string()
              .regex(/^(\d\d|[A-Z]{1,2})\d\d(-\1\d\d)?$/, 'Expected a hex, or a run down one column such as 0101-0107'),
          )
          .min(1)
          .max(1000),
      }),
    )
    .min(1)
    .max(20),
  /** The pairs of neighbouring sea hexes that land parts. */
  closedSides: z.array(z.tuple([hexSchema, hexSchema])).max(500),
  /** The hexes in which a block that passes can be searched for (14.5). */
  narrows: hexes,
  /** The Strait of Gibraltar (9.5). */
  strait: z.strictObject({
    hex: hexSchema,
    /** The movement points to enter or leave its hex. */
    cost: wholeSchema(1, 9),
  }),
  /** The hexes that the North Sea Fleet can search (14.7). */
  northSea: hexes,
});

/** The wind roses (9.4). */
export const windsSchema = z.strictObject({
  source: sourceSchema,
  /** The winds. */
  list: z
    .array(
      z.strictObject({
        /** Its id. */
        id: idSchema,
        /** Its name. */
        title: textSchema,
        area: areaSchema,
        /** The headings that cost more in this wind. */
        against: z.array(z.enum(HEADINGS)).max(6),
      }),
    )
    .max(20),
});

/** The ports and their patrol zones (2.6). */
export const portsSchema = z.strictObject({
  source: sourceSchema,
  /** The ports. */
  list: z
    .array(
      z.strictObject({
        /** Its id. */
        id: idSchema,
        /** Its name. */
        title: textSchema,
        hex: hexSchema,
        /** Degrees east, for drawing a chart. No rule reads it. */
        lon: z.number().min(-180).max(180),
        /** Degrees north, for drawing a chart. No rule reads it. */
        lat: z.number().min(-85).max(85),
        /** The side that holds it at the start; null if neither does (2.6). */
        holder: sideSchema.nullable(),
        /** Whether it is a major port (2.6). */
        major: z.boolean(),
        /** Its repair points each turn (5.2.3). */
        repair: wholeSchema(0, 20),
        /** The ids of the winds in which a fleet can sail from it; null for any (11.1). */
        sortieWinds: ids(20).nullable(),
        /** The ports to which a British fleet that blockades it sends damaged ships (6.9.3). */
        homePorts: ids(10),
      }),
    )
    .max(60),
  /** The two ports between which ships can be transferred (9.7). */
  southCoast: z.tuple([idSchema, idSchema]),
  /** The ports to which frigates return (5.3). */
  frigateYards: ids(10).min(1),
});

const track = z.strictObject({
  /** Its name. */
  title: textSchema,
  /** The hexes from which a block enters it (12.1). */
  exits: hexes.min(1),
  /** Its boxes in order. The last always lands a block (12.4). */
  boxes: z
    .array(
      z.strictObject({
        /** The weather zone whose weather it shares, if any (12.2). */
        zone: idSchema.nullable(),
        /** The lowest roll on which a block there arrives; null if none can (12.5). */
        landsOn: wholeSchema(1, 6).nullable(),
      }),
    )
    .min(2)
    .max(20),
  /** The box in which each side's blocks start, counted from 1 (12.1). */
  entry: bySideSchema(wholeSchema(1, 19)),
  /** The places at which a British block may come off it (12.3). */
  landfalls: z.array(destinationSchema).min(1).max(10),
  /** The places at which an Expedition may come off it; none if it is closed to them (12.3). */
  expeditionLandfalls: z.array(destinationSchema).max(10),
});

/** The Atlantic transit tracks (12.0). Boxes are numbered from 1, and the last always lands a block. */
export const tracksSchema = z.strictObject({
  source: sourceSchema,
  /** The westward track. */
  toWestIndies: track,
  /** The eastward track. */
  toEurope: track,
});

/** The Grand Conseil's markers (10.2). A starred one cannot be reached straight from a track (12.3). */
export const conseilMarkersSchema = z.strictObject({
  source: sourceSchema,
  /** The markers. */
  markers: z
    .array(
      z.strictObject({
        /** The destination that it names. */
        id: destinationSchema,
        /** Whether it cannot be reached straight from a track (12.3). */
        starred: z.boolean(),
      }),
    )
    .min(4)
    .max(60),
});
