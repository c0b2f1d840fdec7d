import { idSchema, sourceSchema, textSchema, wholeSchema } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { byAreaSchema, byNationSchema, combatSchema, ids } from '../model/terms.js';

const addition = wholeSchema(-20, 20);
const bySeason = z.strictObject({ winter: addition, spring: addition, summer: addition, autumn: addition });

/** The one grid for weather, gunfire, fate, raids and invasions: a row for each roll from 1, a column for each band. */
export const gridSchema = z.strictObject({
  source: sourceSchema,
  band: wholeSchema(1, 20),
  excessStep: wholeSchema(1, 100),
  rows: z
    .array(z.array(wholeSchema(0, 500)).min(1).max(60))
    .min(1)
    .max(60),
});

/** Weather severity (6.7): the least severity of each kind, and the modifiers. */
export const weatherSchema = z.strictObject({
  source: sourceSchema,
  gale: wholeSchema(1, 9),
  storm: wholeSchema(1, 9),
  hurricane: wholeSchema(1, 9),
  seasons: byAreaSchema(bySeason),
  hurricaneSeason: addition,
});

/** The search modifiers that the rules leave to the chart (14.0). */
export const searchSchema = z.strictObject({
  source: sourceSchema,
  weather: z.strictObject({ squalls: addition, gale: addition, storm: addition, hurricane: addition }),
  seasons: z.array(z.strictObject({ id: idSchema, ...bySeason.shape })).max(20),
  barges: addition,
});

/** The Day of Battle chart (17.5): the highest total for one round, for two, and so on. */
export const daySchema = z.strictObject({
  source: sourceSchema,
  upTo: z.array(wholeSchema(-20, 40)).min(1).max(11),
  seasons: bySeason,
});

const markers = z
  .array(z.strictObject({ id: idSchema, title: textSchema }))
  .min(1)
  .max(12);
const result = z.enum([...combatSchema.options, 'admiralsChoice', 'escape']);

/** The Combat Tactics Matrix (17.8). A cell has one result for equal sail and one for each fleet being the faster. */
export const tacticsSchema = z.strictObject({
  source: sourceSchema,
  windward: markers,
  leeward: markers,
  matrix: z
    .array(
      z.strictObject({
        id: idSchema,
        windward: idSchema,
        leeward: idSchema,
        sameSail: result,
        windwardFull: result,
        leewardFull: result,
      }),
    )
    .max(144),
});

const dice = byNationSchema(wholeSchema(1, 10));

/** The fate of ships (20.1) and of admirals (20.4). */
export const fateSchema = z.strictObject({
  source: sourceSchema,
  dice: z.strictObject({
    victorious: dice,
    draw: dice,
    withdrew: dice,
    /** Left out, it is the same as `withdrew`. */
    brokeOff: dice.exactOptional(),
    majorityWrecked: dice,
    fled: dice,
    allWrecked: dice,
  }),
  admirals: z.strictObject({
    unscathed: addition,
    perRound: z.strictObject({
      runningBattle: addition,
      breakTheLine: addition,
      hotAction: addition,
      witheringFire: addition,
      pellMell: addition,
    }),
    worst: addition,
  }),
});

const face = z.strictObject({ attack: wholeSchema(0, 20), defence: wholeSchema(1, 20) });
const ratings = { seamanship: wholeSchema(0, 6), command: wholeSchema(1, 6) };
const nation = z.enum(['british', 'french', 'spanish']);

/** The ship counters. */
export const shipCountersSchema = z.strictObject({
  source: sourceSchema,
  classes: z
    .array(
      z.strictObject({ id: idSchema, sound: face, damaged: face, sunk: wholeSchema(0, 50), prize: wholeSchema(0, 50) }),
    )
    .max(400),
  list: z
    .array(z.strictObject({ id: idSchema, name: textSchema, nation, guns: wholeSchema(1, 200), class: idSchema }))
    .max(400),
});

/** The admiral counters (8.0). `rivals` are the two whom Rosily may relieve, the one first held victorious first. */
export const admiralsSchema = z.strictObject({
  source: sourceSchema,
  list: z
    .array(
      z.strictObject({
        id: idSchema,
        name: textSchema,
        nation,
        seniority: wholeSchema(1, 40),
        ...ratings,
        squadron: z.boolean(),
        ability: z.enum(['administrator', 'fatalistic', 'nelsonTouch', 'firebrand']).nullable(),
        replacement: idSchema.nullable(),
      }),
    )
    .max(40),
  generic: byNationSchema(z.strictObject(ratings)),
  fatalisticCommand: wholeSchema(1, 6),
  administrator: z.strictObject({ block: idSchema, zone: idSchema, ports: ids(10) }),
  rivals: z.tuple([idSchema, idSchema]),
});
