import { idSchema, sourceSchema, textSchema } from '@age-of-sail/core';
import { z } from 'zod';
import { byArea, byNation, combatSchema, ids, whole } from '../terms.js';

const modifier = whole(-20, 20);
const bySeason = z.strictObject({ winter: modifier, spring: modifier, summer: modifier, autumn: modifier });

/** The one grid for weather, gunfire, fate, raids and invasions: a row for each roll from 1, a column for each band. */
export const gridSchema = z.strictObject({
  source: sourceSchema,
  band: whole(1, 20),
  excessStep: whole(1, 100),
  rows: z
    .array(z.array(whole(0, 500)).min(1).max(60))
    .min(1)
    .max(60),
});

/** Weather severity (§6.7): the least severity of each kind, and the modifiers. */
export const weatherSchema = z.strictObject({
  source: sourceSchema,
  gale: whole(1, 9),
  storm: whole(1, 9),
  hurricane: whole(1, 9),
  seasons: byArea(bySeason),
  hurricaneSeason: modifier,
});

/** The search modifiers that the rules leave to the chart (§14.0). */
export const searchSchema = z.strictObject({
  source: sourceSchema,
  weather: z.strictObject({ squalls: modifier, gale: modifier, storm: modifier, hurricane: modifier }),
  seasons: z.array(z.strictObject({ id: idSchema, ...bySeason.shape })).max(20),
  barges: modifier,
});

/** The Day of Battle chart (§17.5): the highest total for one round, for two, and so on. */
export const daySchema = z.strictObject({
  source: sourceSchema,
  upTo: z.array(whole(-20, 40)).min(1).max(11),
  seasons: bySeason,
});

const markers = z
  .array(z.strictObject({ id: idSchema, title: textSchema }))
  .min(1)
  .max(12);
const result = z.enum([...combatSchema.options, 'admiralsChoice', 'escape']);

/** The Combat Tactics Matrix (§17.8). A cell has one result for equal sail and one for each fleet being the faster. */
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

const dice = byNation(whole(1, 10));

/** The fate of ships (§20.1) and of admirals (§20.4). */
export const fateSchema = z.strictObject({
  source: sourceSchema,
  dice: z.strictObject({
    victorious: dice,
    draw: dice,
    withdrew: dice,
    majorityWrecked: dice,
    fled: dice,
    allWrecked: dice,
  }),
  admirals: z.strictObject({
    unscathed: modifier,
    perRound: z.strictObject({
      runningBattle: modifier,
      breakTheLine: modifier,
      hotAction: modifier,
      witheringFire: modifier,
      pellMell: modifier,
    }),
    worst: modifier,
  }),
});

const face = z.strictObject({ attack: whole(0, 20), defence: whole(1, 20) });
const ratings = { seamanship: whole(0, 6), command: whole(1, 6) };
const nation = z.enum(['british', 'french', 'spanish']);

/** The ship counters. */
export const shipsSchema = z.strictObject({
  source: sourceSchema,
  classes: z
    .array(z.strictObject({ id: idSchema, sound: face, damaged: face, sunk: whole(0, 50), prize: whole(0, 50) }))
    .max(400),
  list: z
    .array(z.strictObject({ id: idSchema, name: textSchema, nation, guns: whole(1, 200), class: idSchema }))
    .max(400),
});

/** The admiral counters (§8.0). `rivals` are the two whom Rosily may relieve, the one first held victorious first. */
export const admiralsSchema = z.strictObject({
  source: sourceSchema,
  list: z
    .array(
      z.strictObject({
        id: idSchema,
        name: textSchema,
        nation,
        seniority: whole(1, 40),
        ...ratings,
        squadron: z.boolean(),
        ability: z.enum(['administrator', 'fatalistic', 'nelsonTouch', 'firebrand']).nullable(),
        replacement: idSchema.nullable(),
      }),
    )
    .max(40),
  generic: byNation(z.strictObject(ratings)),
  fatalisticCommand: whole(1, 6),
  administrator: z.strictObject({ block: idSchema, zone: idSchema, ports: ids(10) }),
  rivals: z.tuple([idSchema, idSchema]),
});
