import { idSchema, sourceSchema, textSchema, wholeSchema } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { areaSchema, bySideSchema, destinationSchema, HEADINGS, hexSchema, ids, sideSchema } from '../model/terms.js';

const coefficient = z.number().min(-1000).max(1000);
const linear = z.strictObject({ lon: coefficient, mercator: coefficient, offset: coefficient });
const mapSheet = z.strictObject({ title: textSchema, projection: z.strictObject({ x: linear, y: linear }) });
const hexes = z.array(hexSchema).max(200);

/** The sea hexes, by weather zone, and what ties them to the globe. */
export const chartSchema = z.strictObject({
  source: sourceSchema,
  maps: z.strictObject({ europe: mapSheet, westIndies: mapSheet }),
  zones: z
    .array(
      z.strictObject({
        id: idSchema,
        title: textSchema,
        area: areaSchema,
        dice: z.array(wholeSchema(1, 6)).max(6),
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
  closedSides: z.array(z.tuple([hexSchema, hexSchema])).max(500),
  narrows: hexes,
  strait: z.strictObject({ hex: hexSchema, cost: wholeSchema(1, 9) }),
  northSea: hexes,
});

/** The wind roses (9.4). */
export const windsSchema = z.strictObject({
  source: sourceSchema,
  list: z
    .array(
      z.strictObject({ id: idSchema, title: textSchema, area: areaSchema, against: z.array(z.enum(HEADINGS)).max(6) }),
    )
    .max(20),
});

/** The ports and their patrol zones (2.6). */
export const portsSchema = z.strictObject({
  source: sourceSchema,
  list: z
    .array(
      z.strictObject({
        id: idSchema,
        title: textSchema,
        hex: hexSchema,
        lon: z.number().min(-180).max(180),
        lat: z.number().min(-85).max(85),
        holder: sideSchema.nullable(),
        major: z.boolean(),
        repair: wholeSchema(0, 20),
        sortieWinds: ids(20).nullable(),
        homePorts: ids(10),
      }),
    )
    .max(60),
  southCoast: z.tuple([idSchema, idSchema]),
  frigateYards: ids(10).min(1),
});

const track = z.strictObject({
  title: textSchema,
  exits: hexes.min(1),
  boxes: z
    .array(z.strictObject({ zone: idSchema.nullable(), landsOn: wholeSchema(1, 6).nullable() }))
    .min(2)
    .max(20),
  entry: bySideSchema(wholeSchema(1, 19)),
  landfalls: z.array(destinationSchema).min(1).max(10),
  expeditionLandfalls: z.array(destinationSchema).max(10),
});

/** The Atlantic transit tracks (12.0). Boxes are numbered from 1, and the last always lands a block. */
export const tracksSchema = z.strictObject({ source: sourceSchema, toWestIndies: track, toEurope: track });

/** The Grand Conseil's markers (10.2). A starred one cannot be reached straight from a track (12.3). */
export const conseilMarkersSchema = z.strictObject({
  source: sourceSchema,
  markers: z
    .array(z.strictObject({ id: destinationSchema, starred: z.boolean() }))
    .min(4)
    .max(60),
});
