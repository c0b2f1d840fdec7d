import type { DeepReadonly } from '@age-of-sail/core';
import { idSchema, packHeader, sourceSchema, textSchema, wholeSchema } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { scenarioSchema } from '../model/scenario.js';
import {
  blockKindSchema,
  byNationSchema,
  bySideSchema,
  destinationSchema,
  happeningSchema,
  hexSchema,
  ids,
  nationSchema,
  seasonSchema,
  sideSchema,
} from '../model/terms.js';
import { chartSchema, conseilMarkersSchema, portsSchema, tracksSchema, windsSchema } from './map-schema.js';
import {
  admiralsSchema,
  daySchema,
  fateSchema,
  gridSchema,
  searchSchema,
  shipCountersSchema,
  tacticsSchema,
  weatherSchema,
} from './table-schema.js';

const points = wholeSchema(0, 100);
const delay = wholeSchema(1, 36);

const calendarSchema = z.strictObject({
  source: sourceSchema,
  turns: z
    .array(
      z.strictObject({
        id: idSchema,
        title: textSchema,
        season: seasonSchema,
        hurricanes: z.boolean(),
        provisions: wholeSchema(0, 10),
        admiralty: z.boolean(),
        events: z.array(happeningSchema).max(5),
      }),
    )
    .min(1)
    .max(108),
});

const chitsSchema = z.strictObject({
  source: sourceSchema,
  list: z
    .array(
      z.discriminatedUnion('kind', [
        z.strictObject({ id: idSchema, kind: z.literal('wind'), wind: idSchema, points: wholeSchema(1, 20) }),
        z.strictObject({ id: idSchema, kind: z.literal('bonus'), side: sideSchema, hexes: wholeSchema(1, 20) }),
        z.strictObject({ id: idSchema, kind: z.literal('initiative') }),
        z.strictObject({
          id: idSchema,
          kind: z.literal('weather'),
          die: wholeSchema(1, 6).nullable(),
          hurricanesOnly: z.boolean(),
        }),
      ]),
    )
    .max(60),
  provisions: z.strictObject({ maySortie: wholeSchema(0, 10), mayNot: wholeSchema(0, 10) }),
});

const blocksSchema = z.strictObject({
  source: sourceSchema,
  list: z.array(z.strictObject({ id: idSchema, title: textSchema, side: sideSchema, kind: blockKindSchema })).max(100),
  gold: z.strictObject({
    port: idSchema,
    escort: wholeSchema(1, 30),
    destinations: ids(10).min(1),
    objective: idSchema,
  }),
});

const manpowerSchema = z.strictObject({
  source: sourceSchema,
  start: byNationSchema(wholeSchema(0, 50)),
  spanishDraft: wholeSchema(0, 50),
  convoys: z.strictObject({
    ready: wholeSchema(1, 20),
    cost: bySideSchema(wholeSchema(1, 20)),
    costInRising: wholeSchema(1, 20),
    ports: bySideSchema(ids(10).min(1)),
  }),
});

const objectivesSchema = z.strictObject({
  source: sourceSchema,
  areas: z.array(z.strictObject({ id: idSchema, title: textSchema, napoleon: z.boolean(), pitt: z.boolean() })).max(20),
  napoleon: z.array(points).max(20),
  pitt: z.array(points).max(20),
  directives: z.array(z.strictObject({ id: idSchema, raids: wholeSchema(1, 10), points })).max(20),
  raidsForPitt: wholeSchema(1, 10),
  algiers: z.strictObject({ port: idSchema, points, supplies: idSchema }),
});

const sitesSchema = z.strictObject({
  source: sourceSchema,
  list: z
    .array(
      z.strictObject({
        id: destinationSchema,
        area: idSchema.nullable(),
        defence: wholeSchema(1, 100),
        raid: z.boolean(),
        invader: sideSchema.nullable(),
        barred: z.array(nationSchema).max(3),
        falls: z.boolean(),
        aftermath: z.enum(['rising', 'india']).nullable(),
      }),
    )
    .max(40),
  channel: z.strictObject({ hex: hexSchema, defence: wholeSchema(1, 100) }),
});

const eventsSchema = z.strictObject({
  source: sourceSchema,
  random: z.array(z.strictObject({ id: happeningSchema, roll: wholeSchema(2, 12) })).max(14),
  manpower: z.strictObject({
    dutchNavy: wholeSchema(0, 20),
    barham: wholeSchema(0, 20),
    seaFencibles: wholeSchema(0, 20),
    spanishSurge: wholeSchema(0, 20),
    frenchSurge: wholeSchema(0, 20),
  }),
  barhamPort: idSchema,
  privateersDelay: delay,
  illness: z.strictObject({ recovers: idSchema, delay, retires: idSchema }),
  stCyr: z.strictObject({ order: idSchema, lastTurn: wholeSchema(1, 108) }),
});

const taskSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('garrison'), port: idSchema }),
  z.strictObject({ kind: z.literal('alliance'), port: idSchema }),
  z.strictObject({ kind: z.literal('crossing'), landfall: destinationSchema, tension: z.boolean() }),
  z.strictObject({ kind: z.literal('escort'), hex: hexSchema, ships: wholeSchema(1, 50) }),
  z.strictObject({ kind: z.literal('barbary'), margin: wholeSchema(-12, 12) }),
  z.strictObject({ kind: z.literal('rockets'), wrecks: z.array(wholeSchema(0, 10)).length(6) }),
  z.strictObject({ kind: z.literal('incident') }),
]);

const admiraltySchema = z.strictObject({
  source: sourceSchema,
  list: z
    .array(z.strictObject({ id: idSchema, title: textSchema, inCup: z.boolean(), points, task: taskSchema }))
    .max(20),
  delay,
  tension: z.array(textSchema).min(2).max(10),
  warPoints: points,
});

/** The shape of a pack: everything printed on the map, charts and counters. */
export const packSchema = z.strictObject({
  ...packHeader,
  /** The sea hexes of both charts, with their weather zones and narrows. */
  chart: chartSchema,
  /** The wind roses (9.4). */
  winds: windsSchema,
  /** The ports and their patrol zones (11.2). */
  ports: portsSchema,
  /** The Atlantic transit tracks (12.0). */
  tracks: tracksSchema,
  /** The destination markers of the Grand Conseil (10.2). */
  conseil: conseilMarkersSchema,
  /** The turn track, with its seasons and dated events (15.1). */
  calendar: calendarSchema,
  /** The activation chits (6.1). */
  chits: chitsSchema,
  /** The blocks of both sides (7.0). */
  blocks: blocksSchema,
  /** Every ship, with her ratings. */
  ships: shipCountersSchema,
  /** Every admiral, with his ratings and ability (8.0). */
  admirals: admiralsSchema,
  /** The manpower levels and costs (5.2). */
  manpower: manpowerSchema,
  /** The firepower look-up (18.2). */
  grid: gridSchema,
  /** The weather rolls and their damage (6.6). */
  weather: weatherSchema,
  /** The search modifiers (14.0). */
  search: searchSchema,
  /** The length of a battle (17.5). */
  day: daySchema,
  /** The tactics and the combat that each pair leads to (17.6, 17.8). */
  tactics: tacticsSchema,
  /** The rolls for ships and admirals after a battle (20.1, 20.4). */
  fate: fateSchema,
  /** The objective areas, their chits and the directives (21.0). */
  objectives: objectivesSchema,
  /** The raid and invasion sites (22.1). */
  sites: sitesSchema,
  /** The random events (15.0). */
  events: eventsSchema,
  /** The Admiralty events (5.10). */
  admiralty: admiraltySchema,
  scenarios: z.array(scenarioSchema).min(1).max(50),
});

/** The components of the game. */
export interface Pack extends DeepReadonly<z.infer<typeof packSchema>> {}
