import type { DeepReadonly } from '@age-of-sail/core';
import { idSchema, packHeader, sourceSchema, textSchema, wholeSchema } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { scenarioSchema, squareSchema, startSquareSchema } from '../scenarios/schema.js';
import { IMPULSES, impulseSchema, positionSchema, qualitySchema, rollKindSchema, sectionSchema } from '../terms.js';

/** The most boxes on a rigging or crew track. */
export const MAX_TRACK = 40;
/** The most boxes in a broadside section. */
export const MAX_BOXES = 10;

const hullTypeSchema = z.enum(['slow', 'average', 'fast']);
const gunBoxSchema = z.strictObject({ long: wholeSchema(0, 20), carronades: wholeSchema(0, 20) });

/** §3.0 A ship display card. */
export const shipCardSchema = z.strictObject({
  id: idSchema,
  name: textSchema,
  source: sourceSchema,
  nation: z.enum(['american', 'british', 'french']),
  /** §3.1 How well she sails. */
  hullType: hullTypeSchema,
  /** §3.2 It calls for rerolls of her defense dice. */
  hullStrength: z.enum(['fragile', 'average', 'firm']),
  /** Her historical crew quality. */
  quality: qualitySchema,
  /** §3.10.1 Each section's gunnery boxes, from box 1 upward. */
  sections: z.record(sectionSchema, z.array(gunBoxSchema).min(1).max(MAX_BOXES)),
  /** §3.8 The boxes above Strike Check. */
  rigging: wholeSchema(1, MAX_TRACK),
  /** §3.8 The highest box marked Fighting Sail Only. */
  fightingSailOnly: wholeSchema(0, MAX_TRACK),
  /** §3.9 The boxes above Strike Check. */
  crew: wholeSchema(1, MAX_TRACK),
  /** §3.9 The boxes with a red number, which comes off the morale check made there. */
  redBoxes: z.array(z.strictObject({ box: wholeSchema(0, MAX_TRACK), penalty: wholeSchema(0, 6) })).max(MAX_TRACK),
  /** §20.1 Her firepower rating, for handicaps. */
  firepower: wholeSchema(0, 20),
  /** §20.1 The most hits that she can take, for handicaps. */
  damageCapacity: wholeSchema(1, 200),
});

const cardShape = { id: idSchema, title: textSchema, text: textSchema, copies: wholeSchema(1, 20) };

/** §1.7.2 A Hold card. Its effect says when it can be played. */
export const holdCardSchema = z.strictObject({
  ...cardShape,
  type: z.literal('hold'),
  needs: z.literal('weatherGauge').optional(),
  effect: z.discriminatedUnion('op', [
    /** Before a roll: changes each of its dice. */
    z.strictObject({
      op: z.literal('modify'),
      roll: rollKindSchema,
      who: z.enum(['self', 'enemy']),
      by: wholeSchema(-6, 6),
    }),
    /** At the start of housekeeping. */
    z.strictObject({ op: z.literal('raiseMorale'), by: wholeSchema(1, 3) }),
    /** After the strike rolls. */
    z.strictObject({ op: z.literal('cancelStrike') }),
  ]),
});

const victimsShape = {
  who: z.enum(['self', 'enemy', 'both']),
  if: z.enum(['mediumSail', 'firedThisTurn', 'hitThisTurn']).optional(),
};

const playNowCardSchema = z.strictObject({
  ...cardShape,
  type: z.literal('playNow'),
  effect: z.discriminatedUnion('op', [
    z.strictObject({ op: z.literal('shiftWind'), by: wholeSchema(-4, 4) }),
    z.strictObject({ op: z.literal('clearSmoke') }),
    z.strictObject({
      op: z.literal('hit'),
      ...victimsShape,
      track: z.enum(['rigging', 'crew']),
      by: wholeSchema(1, 10),
    }),
    z.strictObject({ op: z.literal('moraleCheck'), ...victimsShape, dice: wholeSchema(1, 6) }),
  ]),
});

const costSchema = wholeSchema(1, IMPULSES);
const turnSchema = z.enum(['port', 'starboard']);

/** §9.1 A control panel: for each wind position, what each maneuver costs. One that is left out is not allowed. */
export const panelSchema = z.strictObject({
  source: sourceSchema,
  advance: z.strictObject({ side: costSchema, corner: costSchema }),
  positions: z.record(
    positionSchema.exclude(['H']),
    z.strictObject({
      freeTurns: z.array(turnSchema).max(2),
      wearPort: costSchema.optional(),
      wearStarboard: costSchema.optional(),
      backSail: costSchema.optional(),
      tack: costSchema.optional(),
    }),
  ),
});

/** §1.3 The map. Its sides are odd, so that one square is the centre. */
export const mapSchema = z.strictObject({
  source: sourceSchema,
  width: wholeSchema(5, 99),
  height: wholeSchema(5, 99),
  startSquares: z.record(startSquareSchema, squareSchema),
});

/** §11.1 A broadside bears while the enemy is no more than `spread` squares ahead or astern for each square abeam. */
export const arcSchema = z.strictObject({ source: sourceSchema, spread: z.number().min(0.1).max(10) });

const speedSchema = wholeSchema(0, IMPULSES);
const hitsSchema = wholeSchema(0, MAX_TRACK);
const MAX_BANDS = 40;
/** A band of a table runs from its `from` up to the next band's; the first also takes all below it. */
const bandShape = { from: wholeSchema(-20, 100) };

/** Every printed value of the game. */
export const packSchema = z.strictObject({
  ...packHeader,
  /** The size of the grid, and the start squares. */
  map: mapSchema,
  /** §7.0 The impulses of each speed, from speed 0 to speed 12. */
  impulseTrack: z.strictObject({
    source: sourceSchema,
    speeds: z.array(z.array(impulseSchema).max(IMPULSES)).length(IMPULSES + 1),
  }),
  /** §7.0 By the initiative player's position and then the other's: their movement points, in that order. */
  baseMovement: z.strictObject({
    source: sourceSchema,
    cells: z.record(positionSchema, z.record(positionSchema, z.tuple([speedSchema, speedSchema]))),
  }),
  /** §21.2 Base movement by wind position alone. */
  zeroRelativity: z.strictObject({ source: sourceSchema, speeds: z.record(positionSchema, speedSchema) }),
  /** §7.0 By modified die. */
  hullBonus: z.strictObject({
    source: sourceSchema,
    rows: z
      .array(z.strictObject({ ...bandShape, slow: speedSchema, average: speedSchema, fast: speedSchema }))
      .min(1)
      .max(MAX_BANDS),
  }),
  /** §9.1 The maneuvers and their costs in each wind position. */
  panel: panelSchema,
  /** §11.1 The arcs of fire and their range. */
  arc: arcSchema,
  /** §11.4.8 Columns go by net hits and rows by the modified total. A cell is rigging, hull and crew hits. */
  damageEffects: z.strictObject({
    source: sourceSchema,
    columns: z
      .array(z.strictObject({ ...bandShape, headerFireDice: wholeSchema(0, 10), footerFireDice: wholeSchema(0, 10) }))
      .min(1)
      .max(MAX_BANDS),
    rows: z
      .array(
        z.strictObject({ ...bandShape, cells: z.array(z.tuple([hitsSchema, hitsSchema, hitsSchema])).max(MAX_BANDS) }),
      )
      .min(1)
      .max(MAX_BANDS),
  }),
  /** §11.4.11 Columns go by net hits and rows by the modified odd die. A cell is the dice of the morale check. */
  moraleEffects: z.strictObject({
    source: sourceSchema,
    columns: z.array(z.strictObject(bandShape)).min(1).max(MAX_BANDS),
    rows: z
      .array(z.strictObject({ ...bandShape, cells: z.array(wholeSchema(0, 10)).max(MAX_BANDS) }))
      .min(1)
      .max(MAX_BANDS),
  }),
  /** §11.6 The smoke markers that a section lays, by the number of dice it rolled. */
  smoke: z.strictObject({
    source: sourceSchema,
    rows: z
      .array(z.strictObject({ ...bandShape, smoke2: wholeSchema(0, 4), smoke1: wholeSchema(0, 4) }))
      .min(1)
      .max(MAX_BANDS),
  }),
  /** §3.0 The ship cards. */
  ships: z.array(shipCardSchema).min(2).max(200),
  /** §1.7 The Bridge cards. */
  bridgeDeck: z.strictObject({
    source: sourceSchema,
    cards: z.array(z.discriminatedUnion('type', [holdCardSchema, playNowCardSchema])).max(100),
  }),
  scenarios: z.array(scenarioSchema).min(1).max(200),
});

/** Every printed value of the game. */
export interface Pack extends DeepReadonly<z.infer<typeof packSchema>> {}
/** §3.0 A ship display card. */
export type ShipCard = Pack['ships'][number];
/** §1.7 A bridge card. */
export type BridgeCard = Pack['bridgeDeck']['cards'][number];
/** §1.7.2 A Hold card. */
export type HoldCard = Extract<BridgeCard, { type: 'hold' }>;
/** §1.7.1 A Play Now card. */
export type PlayNowCard = Extract<BridgeCard, { type: 'playNow' }>;
/** §9.1 A control panel. */
export type Panel = Pack['panel'];
