import type { DeepReadonly } from '@age-of-sail/core';
import { idSchema, packHeader, sourceSchema, textSchema, wholeSchema } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import {
  IMPULSES,
  impulseSchema,
  MAX_BOXES,
  MAX_TRACK,
  qualitySchema,
  sectionSchema,
  squareSchema,
  windPositionSchema,
} from '../model/terms.js';
import { bridgeCardSchema } from './card-schema.js';
import { scenarioSchema, startSquareSchema } from './scenarios/schema.js';

const hullTypeSchema = z.enum(['slow', 'average', 'fast']);
const gunBoxSchema = z.strictObject({
  /** Its long guns. */
  long: wholeSchema(0, 20),
  /** Its carronades, which reach only 6 movement points (11.2). */
  carronades: wholeSchema(0, 20),
});

/** A ship display card (3.0). */
export const shipCardSchema = z.strictObject({
  /** The id by which scenarios and actions name her. */
  id: idSchema,
  /** Her name. */
  name: textSchema,
  source: sourceSchema,
  /** Her flag. */
  nation: z.enum(['american', 'british', 'french']),
  /** How well she sails (3.1). */
  hullType: hullTypeSchema,
  /** It calls for rerolls of her defense dice (3.2). */
  hullStrength: z.enum(['fragile', 'average', 'firm']),
  /** Her historical crew quality. */
  quality: qualitySchema,
  /** Each section's gunnery boxes, from box 1 upward (3.10.1). */
  sections: z.record(sectionSchema, z.array(gunBoxSchema).min(1).max(MAX_BOXES)),
  /** The boxes above Strike Check (3.8). */
  rigging: wholeSchema(1, MAX_TRACK),
  /** The highest box marked Fighting Sail Only (3.8). */
  fightingSailOnly: wholeSchema(0, MAX_TRACK),
  /** The boxes above Strike Check (3.9). */
  crew: wholeSchema(1, MAX_TRACK),
  /** The boxes with a red number, which comes off the morale check made there (3.9). */
  redBoxes: z
    .array(
      z.strictObject({
        /** The number of the box. */
        box: wholeSchema(0, MAX_TRACK),
        /** What comes off the die. */
        penalty: wholeSchema(0, 6),
      }),
    )
    .max(MAX_TRACK),
  /** Her firepower rating, for handicaps (20.1). */
  firepower: wholeSchema(0, 20),
  /** The most hits that she can take, for handicaps (20.1). */
  damageCapacity: wholeSchema(1, 200),
});

const costSchema = wholeSchema(1, IMPULSES);
const turnSchema = z.enum(['port', 'starboard']);

/** A control panel: for each wind position, what each maneuver costs (9.1). One that is left out is not allowed. */
export const panelSchema = z.strictObject({
  source: sourceSchema,
  /** What an Advance costs (9.1.1). */
  advance: z.strictObject({
    /** Across the side of a square. */
    side: costSchema,
    /** Across a corner. */
    corner: costSchema,
  }),
  /** The other maneuvers, by wind position. */
  positions: z.record(
    windPositionSchema.exclude(['H']),
    z.strictObject({
      /** The ways that she may turn, free, after an Advance (9.1.1). */
      freeTurns: z.array(turnSchema).max(2),
      /** What a Wear to port costs (9.1.2). */
      wearPort: costSchema.optional(),
      /** What a Wear to starboard costs (9.1.2). */
      wearStarboard: costSchema.optional(),
      /** What Back Sail costs (9.1.3). */
      backSail: costSchema.optional(),
      /** What a Tack costs (9.1.4). */
      tack: costSchema.optional(),
    }),
  ),
});

/** The map (1.3). Its sides are odd, so that one square is the centre. */
export const mapSchema = z.strictObject({
  source: sourceSchema,
  /** Its squares from west to east. */
  width: wholeSchema(5, 99),
  /** Its squares from south to north. */
  height: wholeSchema(5, 99),
  /** The lettered squares in which ships start (20.0). */
  startSquares: z.record(startSquareSchema, squareSchema),
});

/** A broadside bears while the enemy is no more than `spread` squares ahead or astern for each square abeam (11.1). */
export const arcSchema = z.strictObject({
  source: sourceSchema,
  /** The squares ahead or astern that a broadside covers for each square abeam. */
  spread: z.number().min(0.1).max(10),
});

const speedSchema = wholeSchema(0, IMPULSES);
const hitsSchema = wholeSchema(0, MAX_TRACK);
const MAX_BANDS = 40;
/** A band of a table runs from its `from` up to the next band's; the first also takes all below it. */
const bandShape = {
  /** The lowest number of the band. */
  from: wholeSchema(-20, 100),
};

/** Every printed value of the game. */
export const packSchema = z.strictObject({
  ...packHeader,
  /** The size of the grid, and the start squares. */
  map: mapSchema,
  /** The impulses of each speed, from speed 0 to speed 12 (7.0). */
  impulseTrack: z.strictObject({
    source: sourceSchema,
    /** For each speed, the impulses in which a ship activates. */
    speeds: z.array(z.array(impulseSchema).max(IMPULSES)).length(IMPULSES + 1),
  }),
  /** By the initiative player's position and then the other's: their movement points, in that order (7.0). */
  baseMovement: z.strictObject({
    source: sourceSchema,
    /** The two ships' movement points, by their wind positions. */
    cells: z.record(windPositionSchema, z.record(windPositionSchema, z.tuple([speedSchema, speedSchema]))),
  }),
  /** Base movement by wind position alone (21.2). */
  zeroRelativity: z.strictObject({
    source: sourceSchema,
    /** The movement points of each wind position. */
    speeds: z.record(windPositionSchema, speedSchema),
  }),
  /** By modified die (7.0). */
  hullBonus: z.strictObject({
    source: sourceSchema,
    /** The rows, from the lowest band up. */
    rows: z
      .array(
        z.strictObject({
          ...bandShape,
          /** The bonus of a slow hull. */
          slow: speedSchema,
          /** The bonus of an average hull. */
          average: speedSchema,
          /** The bonus of a fast hull. */
          fast: speedSchema,
        }),
      )
      .min(1)
      .max(MAX_BANDS),
  }),
  /** The maneuvers and their costs in each wind position (9.1). */
  panel: panelSchema,
  /** The arcs of fire (11.1). */
  arc: arcSchema,
  /** Columns go by net hits and rows by the modified total (11.4.8). A cell is rigging, hull and crew hits. */
  damageEffects: z.strictObject({
    source: sourceSchema,
    /** The columns, from the fewest net hits up. */
    columns: z
      .array(
        z.strictObject({
          ...bandShape,
          /** The dice of the check for fire on a total of 11 or more (11.5). */
          headerFireDice: wholeSchema(0, 10),
          /** The dice of the check for fire on a lower total (11.5). */
          footerFireDice: wholeSchema(0, 10),
        }),
      )
      .min(1)
      .max(MAX_BANDS),
    /** The rows, from the lowest band up. */
    rows: z
      .array(
        z.strictObject({
          ...bandShape,
          /** One for each column. */
          cells: z.array(z.tuple([hitsSchema, hitsSchema, hitsSchema])).max(MAX_BANDS),
        }),
      )
      .min(1)
      .max(MAX_BANDS),
  }),
  /** Columns go by net hits and rows by the modified odd die (11.4.11). A cell is the dice of the morale check. */
  moraleEffects: z.strictObject({
    source: sourceSchema,
    /** The columns, from the fewest net hits up. */
    columns: z.array(z.strictObject(bandShape)).min(1).max(MAX_BANDS),
    /** The rows, from the lowest band up. */
    rows: z
      .array(
        z.strictObject({
          ...bandShape,
          /** One for each column. */
          cells: z.array(wholeSchema(0, 10)).max(MAX_BANDS),
        }),
      )
      .min(1)
      .max(MAX_BANDS),
  }),
  /** The smoke markers that a section lays, by the number of dice it rolled (11.6). */
  smoke: z.strictObject({
    source: sourceSchema,
    /** The rows, from the lowest band up. */
    rows: z
      .array(
        z.strictObject({
          ...bandShape,
          /** The Smoke 2 markers laid. */
          smoke2: wholeSchema(0, 4),
          /** The Smoke 1 markers laid. */
          smoke1: wholeSchema(0, 4),
        }),
      )
      .min(1)
      .max(MAX_BANDS),
  }),
  /** The ship cards (3.0). */
  ships: z.array(shipCardSchema).min(2).max(200),
  /** The Bridge cards (1.7). */
  bridgeDeck: z.strictObject({
    source: sourceSchema,
    /** Each different card. */
    cards: z.array(bridgeCardSchema).max(100),
  }),
  /** The scenario cards (20.0). */
  scenarios: z.array(scenarioSchema).min(1).max(200),
});

/** Every printed value of the game. */
export interface Pack extends DeepReadonly<z.infer<typeof packSchema>> {}
/** A ship display card (3.0). */
export type ShipCard = Pack['ships'][number];

/** A control panel (9.1). */
export type Panel = Pack['panel'];
