import { type DeepReadonly, hexSchema } from '@age-of-sail/core';
import { idSchema, sourceSchema, textSchema, wholeSchema } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { optionIdSchema } from '../options.js';
import { commanderValuesSchema, counterValuesSchema, rateSchema } from '../pack/pieces.js';
import { areaSchema } from '../sea/chart.js';
import { headingSchema } from '../sea/compass.js';

/** The most ships and batteries on one side, which keeps every offer small. */
export const MOST_SHIPS = 450;

const vesselShape = {
  /** A ship of the pack, or any new id when `counter` is given. */
  id: idSchema,
  name: textSchema.optional(),
  nation: idSchema.optional(),
  /** A class of the pack, or the values themselves. */
  counter: z.union([idSchema, counterValuesSchema]).optional(),
  swivels: z.boolean().optional(),
  damaged: z.boolean().optional(),
  /** Hits on the face that is showing. */
  hullHits: wholeSchema(0, 99).optional(),
  riggingHits: wholeSchema(0, 15).optional(),
  marineHits: wholeSchema(0, 20).optional(),
  onFire: z.boolean().optional(),
  struck: z.boolean().optional(),
};

const shipSchema = z.strictObject({
  ...vesselShape,
  fullSail: z.boolean().optional(),
  anchored: z.enum(['bow', 'stern']).optional(),
  aground: z.boolean().optional(),
  tows: z.strictObject(vesselShape).optional(),
});

/** A ship in a list: her id, or her id with her state. */
export const shipEntrySchema = z.union([idSchema, shipSchema]);

const lineSchema = z.strictObject({
  /** The bow hex of the first ship. */
  head: hexSchema,
  heading: headingSchema,
  /** Hexes from one bow to the next. */
  spacing: wholeSchema(1, 30),
  /** The direction from each ship to the next; astern if left out. */
  bearing: headingSchema.optional(),
  anchored: z.enum(['bow', 'stern']).optional(),
  ships: z.array(shipEntrySchema).min(1).max(MOST_SHIPS),
});

/** A commander in a scenario. */
export const commanderEntrySchema = z.strictObject({
  name: textSchema,
  rank: wholeSchema(1, 3),
  ship: idSchema,
  /** A grade of the pack, or the values themselves. */
  grade: z.union([idSchema, commanderValuesSchema]),
  /** Marks the fleet admiral, who is otherwise the first of the highest rank. */
  admiral: z.boolean().optional(),
  wounded: z.boolean().optional(),
});

const batterySchema = z.strictObject({
  id: idSchema,
  name: textSchema,
  at: hexSchema,
  floating: z.boolean().optional(),
  rate: rateSchema.optional(),
  capacity: wholeSchema(1, 99).optional(),
  points: wholeSchema(0, 99).optional(),
});

const sideSchema = z.strictObject({
  /** Also the name of the seat that usually plays this side. */
  id: idSchema,
  name: textSchema,
  /** By nation (2.2.2.5). */
  audacity: z.record(idSchema, wholeSchema(0, 9)),
  batteryAudacity: wholeSchema(0, 9).optional(),
  lines: z.array(lineSchema).max(MOST_SHIPS).optional(),
  /** Ships placed one by one, each with her bow hex. */
  ships: z
    .array(shipSchema.extend({ at: hexSchema, heading: headingSchema }))
    .max(MOST_SHIPS)
    .optional(),
  commanders: z.array(commanderEntrySchema).max(100).optional(),
  batteries: z.array(batterySchema).max(50).optional(),
  /** Points left over from buying the fleet (6.1.1). */
  unspent: wholeSchema(0, 99_999).optional(),
});

/** The special rules that a scenario may carry. */
export const specialRulesSchema = z.strictObject({
  /** Ships may drop anchor (3.6.19). */
  anchoring: z.boolean().optional(),
  /** No ship needs a commander to be in command (3.3.3). */
  alwaysInCommand: z.boolean().optional(),
  /** A ship with one marine may board any enemy (2.2.1.3). */
  desperateBoarders: z.boolean().optional(),
  /** An allied nation that breaks withdraws alone (3.9.3 b). */
  alliesBreakSeparately: z.boolean().optional(),
  /** Added to every broadside's firepower, as for fog. */
  firepower: wholeSchema(-9, 9).optional(),
  /** Added to the firepower of a broadside fired to windward, as for a heavy sea. */
  firepowerToWindward: wholeSchema(-9, 9).optional(),
  /** This side cannot win unless an enemy ship has struck or been taken. */
  mustTakePrize: idSchema.optional(),
});

/** A battle to play: built in, or the caller's own. */
export const scenarioSchema = z.strictObject({
  id: idSchema,
  title: textSchema,
  source: sourceSchema.optional(),
  /** It decides which carronades there are (3.7.10). */
  year: wholeSchema(1600, 1900),
  turns: wholeSchema(1, 999),
  /** The compass direction that the wind blows towards. */
  windTowards: headingSchema,
  /** `normal` if left out. */
  weather: z.enum(['calm', 'normal', 'breezy']).optional(),
  /** `north` if left out. */
  hemisphere: z.enum(['north', 'south']).optional(),
  /** Hex (0, 0) is in the middle. */
  map: z.strictObject({
    columns: wholeSchema(10, 2000),
    rows: wholeSchema(10, 2000),
    areas: z.array(areaSchema).max(200).optional(),
  }),
  sides: z.tuple([sideSchema, sideSchema]),
  /** Ships that start fouled or grappled. */
  links: z
    .array(z.strictObject({ ships: z.tuple([idSchema, idSchema]), kind: z.enum(['fouled', 'grappled']) }))
    .max(1000)
    .optional(),
  /** The battle's own rules. */
  special: specialRulesSchema.optional(),
  /** Optional rules that are always on in this battle. */
  options: z.array(optionIdSchema).max(30).optional(),
  /** For play as a duel (5.0): the attacker, by default the bolder side, and a length for a meeting engagement. */
  duel: z.strictObject({ attacker: idSchema.optional(), turns: wholeSchema(1, 999).optional() }).optional(),
});

/** A battle to play. */
export interface Scenario extends DeepReadonly<z.infer<typeof scenarioSchema>> {}
/** One side of a scenario. */
export type SideEntry = Scenario['sides'][number];
/** Ships in line. */
export type Line = DeepReadonly<z.infer<typeof lineSchema>>;
/** A ship in a line: her id, or her id with her state. */
export type ShipEntry = DeepReadonly<z.infer<typeof shipEntrySchema>>;
/** A ship with her state. */
export type ShipDetails = DeepReadonly<z.infer<typeof shipSchema>>;
/** A commander in a scenario. */
export type CommanderEntry = DeepReadonly<z.infer<typeof commanderEntrySchema>>;
/** A battery in a scenario. */
export type BatteryEntry = DeepReadonly<z.infer<typeof batterySchema>>;
