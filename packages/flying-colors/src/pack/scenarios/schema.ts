import { type DeepReadonly, hexSchema } from '@age-of-sail/core';
import { idSchema, sourceSchema, textSchema, wholeSchema } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { areaSchema } from '../../model/chart.js';
import { headingSchema } from '../../model/compass.js';
import { commanderValuesSchema, counterValuesSchema, rateSchema } from '../../model/counters.js';
import { MOST_SHIPS } from '../../model/ids.js';
import { optionIdSchema } from '../../model/options.js';
import { specialRulesSchema } from '../../model/position.js';

/** The fields of any ship that a scenario or a layout lists. */
export const vesselShape = {
  /**
   * A ship of the pack's `register.ships`, or any new id when `counter` is given. The default pack tells namesakes
   * apart by an ending, such as `-gb`, `-fr`, `-es`, `-nl`, `-dk` or `-2`.
   */
  id: idSchema,
  /** Her name; by default the pack's, or else her id. */
  name: textSchema.optional(),
  /**
   * Her nation; by default the pack's, or else her side's: the one in `audacity` that the side is named after, or else
   * the first by alphabet that no other ship has. The rules name only `british`, `french`, `spanish`, `dutch` and
   * `american`, in any letter case. Any other has no national modifier, and an id that is plainly meant for one of the
   * five (`england`, `britsh`) is refused.
   */
  nation: idSchema.optional(),
  /** A class of the pack, such as `british-74`, `frigate` or `gunboat`, or the values themselves. */
  counter: z.union([idSchema, counterValuesSchema]).optional(),
  /** Whether her guns can fire outside the broadside arcs (3.7.5.1). */
  swivels: z.boolean().optional(),
  /** Whether her counter shows its back (3.7.11). */
  damaged: z.boolean().optional(),
  /** Hits on the face that is showing. */
  hullHits: wholeSchema(0, 99).optional(),
  /** Her rigging hits: 15 dismast her. */
  riggingHits: wholeSchema(0, 15).optional(),
  /** The marines that she has lost. */
  marineHits: wholeSchema(0, 20).optional(),
  /** Whether she is burning. */
  onFire: z.boolean().optional(),
  /** Whether she has surrendered. */
  struck: z.boolean().optional(),
};

const detailsSchema = z.strictObject({
  ...vesselShape,
  /** Whether she is under full sail (3.6.3). */
  fullSail: z.boolean().optional(),
  /** The end by which she rides at anchor (3.6.19). */
  anchored: z.enum(['bow', 'stern']).optional(),
  /** Whether she is aground (4.3). */
  aground: z.boolean().optional(),
  /** The gun-brig or gunboat that she has in tow (4.4). */
  tows: z.strictObject(vesselShape).optional(),
});

/** A ship in a list: her id, or her id with her state. */
export const shipEntrySchema = z.union([idSchema, detailsSchema]);

const lineSchema = z.strictObject({
  /** The bow hex of the first ship. */
  head: hexSchema,
  /** The direction that every ship points in. */
  heading: headingSchema,
  /** Hexes from one bow to the next. */
  spacing: wholeSchema(1, 30),
  /** The direction from each ship to the next; astern if left out. */
  bearing: headingSchema.optional(),
  /** The end by which every ship rides at anchor (3.6.19). */
  anchored: z.enum(['bow', 'stern']).optional(),
  /** The ships from the van, each by id or with her state. */
  ships: z.array(shipEntrySchema).min(1).max(MOST_SHIPS),
});

/** A commander in a scenario. */
export const commanderEntrySchema = z.strictObject({
  /** His name. */
  name: textSchema,
  /** His stars: 3 is the most senior (2.2.2). */
  rank: wholeSchema(1, 3),
  /** The id of his ship. */
  ship: idSchema,
  /** A grade of the pack (by default `outstanding`, `able`, `ordinary` or `poor`), or the values themselves. */
  grade: z.union([idSchema, commanderValuesSchema]),
  /** Marks the fleet admiral, who is otherwise the first of the highest rank. */
  admiral: z.boolean().optional(),
  /** Whether he starts wounded. */
  wounded: z.boolean().optional(),
});

const batterySchema = z.strictObject({
  /** What actions and events call it. */
  id: idSchema,
  /** Its name. */
  name: textSchema,
  /** Its hex. */
  at: hexSchema,
  /** Whether it is a floating battery, and not ashore (4.6). */
  floating: z.boolean().optional(),
  /** The rate that it fires at; by default the pack's. */
  rate: rateSchema.optional(),
  /** The hits that destroy it; by default the pack's. */
  capacity: wholeSchema(1, 99).optional(),
  /** Its worth in victory points; by default the pack's. */
  points: wholeSchema(0, 99).optional(),
});

const sideSchema = z.strictObject({
  /** Also the name of the seat that usually plays this side. */
  id: idSchema,
  /** Its name, as in "the British". */
  name: textSchema,
  /** The audacity of each of its nations (2.2.2.5). */
  audacity: z.record(idSchema, wholeSchema(0, 9)),
  /** What its batteries add to their firepower, if not the side's audacity (4.6.3). */
  batteryAudacity: wholeSchema(0, 9).optional(),
  /** Ships placed in lines. */
  lines: z.array(lineSchema).max(MOST_SHIPS).optional(),
  /** Ships placed one by one, each with her bow hex. */
  ships: z
    .array(
      detailsSchema.extend({
        /** The hex of her bow. */
        at: hexSchema,
        /** The direction that she points in: 1 is up the map. */
        heading: headingSchema,
      }),
    )
    .max(MOST_SHIPS)
    .optional(),
  /** Its commanders. */
  commanders: z.array(commanderEntrySchema).max(100).optional(),
  /** Its batteries, which take part under that option (4.6). */
  batteries: z.array(batterySchema).max(50).optional(),
  /** Points left over from buying the fleet (6.1.1). */
  unspent: wholeSchema(0, 99_999).optional(),
});

/** A battle to play: built in, or the caller's own. */
export const scenarioSchema = z.strictObject({
  /** What `createGame` calls it. */
  id: idSchema,
  /** Its title. */
  title: textSchema,
  /** Where its values come from. No rule reads it. */
  source: sourceSchema.optional(),
  /** It decides which carronades there are (3.7.10). */
  year: wholeSchema(1600, 1900),
  /** The last turn (3.9). */
  turns: wholeSchema(1, 999),
  /** The compass direction that the wind blows towards. */
  windTowards: headingSchema,
  /** The weather (3.6.3); `normal` if left out. */
  weather: z.enum(['calm', 'normal', 'breezy']).optional(),
  /** Which way the wind tends to shift (3.2); `north` if left out. */
  hemisphere: z.enum(['north', 'south']).optional(),
  /** The map (2.1). Hex (0, 0) is in the middle. */
  map: z.strictObject({
    /** Its width in hexes. */
    columns: wholeSchema(10, 2000),
    /** Its height in hexes. */
    rows: wholeSchema(10, 2000),
    /**
     * Its land and shoal water, each as the hexes whose `q` and `r` lie between those of two corners. Shoal water
     * matters only with `grounding`.
     */
    areas: z.array(areaSchema).max(200).optional(),
  }),
  /** The two sides, with their ships and commanders (2.2). */
  sides: z.tuple([sideSchema, sideSchema]),
  /** Ships that start fouled or grappled (3.6.17). */
  links: z
    .array(
      z.strictObject({
        /** The two ships, which must be adjacent. */
        ships: z.tuple([idSchema, idSchema]),
        /** What holds them (3.6.17). */
        kind: z.enum(['fouled', 'grappled']),
      }),
    )
    .max(1000)
    .optional(),
  /** The battle's own rules (3.0). */
  special: specialRulesSchema.optional(),
  /** Optional rules that are always on in this battle (4.0). */
  options: z.array(optionIdSchema).max(30).optional(),
  /** For play as a duel (5.0): the attacker, by default the side with higher audacity, and any limit of turns. */
  duel: z
    .strictObject({
      /** The id of the side that attacks. */
      attacker: idSchema.optional(),
      /** The last turn; by default there is none. */
      turns: wholeSchema(1, 999).optional(),
    })
    .optional(),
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
export type ShipDetails = DeepReadonly<z.infer<typeof detailsSchema>>;

/** A commander in a scenario. */
export type CommanderEntry = DeepReadonly<z.infer<typeof commanderEntrySchema>>;

/** A battery in a scenario. */
export type BatteryEntry = DeepReadonly<z.infer<typeof batterySchema>>;
