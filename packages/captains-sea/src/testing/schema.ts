import type { DeepReadonly } from '@age-of-sail/core';
import { idSchema, wholeSchema } from '@age-of-sail/core/authoring';
import { layoutHeader } from '@age-of-sail/core/testing';
import * as z from 'zod';
import { engine } from '../game.js';
import { standingBidSchema } from '../model/position.js';
import { MAX_SMOKE_SQUARES, smokeSchema, strainSchema } from '../model/ship.js';
import {
  aimSchema,
  BATTERIES,
  batterySchema,
  bonusSchema,
  cardId,
  ENDS,
  endSchema,
  headingSchema,
  IMPULSES,
  impulseSchema,
  LONGEST_RUN,
  MAX_BID,
  MAX_BOXES,
  MAX_SHIPS_A_SIDE,
  maneuverSchema,
  moraleSchema,
  multiplierSchema,
  playerSchema,
  pointsSchema,
  qualitySchema,
  SECTIONS,
  sailSchema,
  sectionSchema,
  shipId,
  shotSchema,
  squareSchema,
  taskSchema,
} from '../model/terms.js';
import { scenarioSchema } from '../pack/scenarios/schema.js';

/** The moments at which a layout can begin, in the order of play. */
export const MOMENTS = [
  'bidding',
  'setup',
  'crew',
  'initiative',
  'speed',
  'impulses',
  'maneuver',
  'plot',
  'reload',
  'fire',
  'broadside',
  'grapple',
  'melee',
  'boarding',
  'bonusMove',
  'housekeeping',
  'fireFighting',
  'repair',
  'ruinedSections',
  'strike',
  'sail',
  'disengage',
  'draw',
] as const;

/** A moment of the sequence of play. */
export type Moment = (typeof MOMENTS)[number];

const loadSchema = z.strictObject({
  /** The kind of shot; round if left out. */
  shot: shotSchema.default('round'),
  /** The impulse box that holds the marker (11.7). Left out, the section is ready to fire. */
  due: impulseSchema.optional(),
  /** Whether the enemy has seen it (10.0). */
  faceUp: z.boolean().default(false),
});

const berthSchema = z.strictObject({
  /** An enemy in her square. */
  enemy: shipId,
  /** Her side that faces that enemy. Left out, it follows from the enemy's, or is starboard. */
  battery: batterySchema.optional(),
  /** If they cross, the end of that enemy that she rakes. Left out by both, the initiative player rakes the bow (9.2.2). */
  rake: endSchema.optional(),
});

/** One ship of a layout. */
export const shipLayoutSchema = z.strictObject({
  /** The id of her ship card. */
  id: shipId,
  /** Her side, by its usual seat. Left out, it is the one in the scenario, or else her own flag's. */
  side: playerSchema.optional(),
  /** Squares east of the centre. Left out, the first side lies at 0 and the second at 4. */
  x: squareSchema.shape.x.optional(),
  /** Squares north of the centre. Left out, a side's ships lie in line from 0 southward. */
  y: squareSchema.shape.y.optional(),
  /** Her heading: 1 is north, as it is if left out, and they run clockwise (1.3). */
  heading: headingSchema.optional(),
  /** Her crew's quality; the one on her card if left out (3.3). */
  quality: qualitySchema.optional(),
  /** Her crew's morale (3.4). */
  morale: moraleSchema.default('handy'),
  /** Her sail (3.6). Left out, it is medium if her rigging can carry that. */
  sail: sailSchema.optional(),
  /** The hits that she has taken on each track (3.8 to 3.10). */
  damage: z.partialRecord(z.enum(['rigging', 'crew', ...SECTIONS]), pointsSchema).default({}),
  /** The crew points at each task (5.0). Left out there are none, except that at `fire` and `broadside` the guns that bear are manned. */
  tasks: z.partialRecord(taskSchema, wholeSchema(0, MAX_BOXES)).optional(),
  /** Each section's load, as a kind of shot or a marker (3.10.2). One that is left out is loaded with round shot. */
  loads: z.partialRecord(sectionSchema, z.union([shotSchema, loadSchema])).optional(),
  /** The impulse box that holds the load marker of each end's chasers (11.9). Those left out are loaded. */
  chasersDue: z.partialRecord(endSchema, impulseSchema.nullable()).default({}),
  /** Whether she is burning (11.5). */
  onFire: z.boolean().default(false),
  /** This turn's speed (7.0). Left out, it is the number of her `activations`. */
  speed: wholeSchema(0, IMPULSES).optional(),
  /** The impulses that still hold her Activate markers. Left out, they are those of her speed that are yet to come. */
  activations: z.array(impulseSchema).max(IMPULSES).optional(),
  /**
   * The maneuver under way (9.1). Within an impulse, except at `plot`, a ship under way with activations left needs
   * one.
   */
  plot: z
    .strictObject({
      maneuver: maneuverSchema,
      /** The activations spent on it so far. */
      paid: wholeSchema(0, IMPULSES).default(0),
      /** Its price, if she selected it in another wind. */
      cost: wholeSchema(1, IMPULSES).optional(),
    })
    .optional(),
  /** The face-down Strain block that commits her to the bonus move (9.1.5). */
  strain: strainSchema.optional(),
  /** Whether she has turned in this square, and may not wear (9.1). */
  noWear: z.boolean().default(false),
  /** Whether her last maneuver was Back Sail (9.1). */
  noBackSail: z.boolean().default(false),
  /** For a ship that lies head to wind, how she came to (9.1.4). */
  irons: z
    .strictObject({
      /** The way that she was turning, if she was tacking. */
      turning: batterySchema.optional(),
      /** How many times she has rolled to get out. */
      repeats: wholeSchema(0, 99).default(0),
    })
    .optional(),
  /** How she lies against the enemies in her square (9.2). */
  alongside: z.array(berthSchema).max(MAX_SHIPS_A_SIDE).default([]),
  /** The enemy in her square to which she is grappled (12.0). It is enough for one of the two to say so. */
  grappled: shipId.optional(),
  /** Whether she has a Disengaged marker, which halves her next speed (17.5). */
  disengaged: z.boolean().default(false),
  /** How she was lost, if she is out of action (18.0). */
  fate: z.enum(['struck', 'captured']).optional(),
  /** Whether she has fired this turn, which some cards ask. */
  firedThisTurn: z.boolean().default(false),
  /** Whether she has been hit this turn, which some cards ask. */
  hitThisTurn: z.boolean().default(false),
});

const handicapSchema = z.strictObject({
  /** What its hits are multiplied by; the scenario's, or 1. */
  multiplier: multiplierSchema.optional(),
  /** Its bonus points; the scenario's, or 0. */
  bonus: bonusSchema.optional(),
  /** The points that the opponent bid. */
  fromBid: wholeSchema(0, MAX_BID).optional(),
});

const cards = z.array(cardId).max(2000);

/** A position of Captain's Sea. All that it leaves out has a quiet default. */
export const layoutSchema = z.strictObject({
  ...layoutHeader(engine),
  /** The scenario that it is laid over: `ships` then changes or adds to the scenario's (20.0). With neither, it is the pack's first. */
  scenario: z.union([idSchema, scenarioSchema]).optional(),
  /** The turn, counted from 1 (4.0). */
  turn: wholeSchema(1, 10_000).default(1),
  /**
   * The step that is about to be played (4.0). Play runs on from it to the first decision, or with manual dice the
   * first roll. `bidding` and `setup` are the start of a game, before any load or card. `crew`, `initiative`, `speed`,
   * `impulses`, `melee`, `bonusMove` and `housekeeping` are phases. `maneuver`, `plot`, `reload` and `grapple` are
   * steps of `impulse`. `fire` is its declaring of fire, after any `orders`, and `broadside` the rolls for them.
   * `boarding` is the first round of a melee that `boarder` begins. `fireFighting`, `repair`, `ruinedSections`,
   * `strike`, `sail`, `disengage` and `draw` are steps of housekeeping.
   */
  at: z.enum(MOMENTS).default('crew'),
  /** From `maneuver` to `grapple`, the impulse (8.0); 1 if left out. */
  impulse: impulseSchema.optional(),
  /** The compass point that the wind blows toward; the scenario's, or 1. */
  wind: headingSchema.optional(),
  /** Who has the initiative (6.0). */
  initiative: z
    .strictObject({
      /** The side; the first if left out. */
      side: playerSchema.optional(),
      /** For how many turns running. Left out, it is 1, or 0 before the first roll of the game. */
      turns: wholeSchema(0, LONGEST_RUN).optional(),
    })
    .default({}),
  /** The ships (3.0). A side's first is its flagship. */
  ships: z
    .array(shipLayoutSchema)
    .max(2 * MAX_SHIPS_A_SIDE)
    .default([]),
  /** The smoke on the map (11.6). */
  smoke: z
    .array(
      smokeSchema.extend({
        /** How many Smoke 2 markers lie there. */
        smoke2: smokeSchema.shape.smoke2.default(0),
        /** How many Smoke 1 markers lie there. */
        smoke1: smokeSchema.shape.smoke1.default(0),
      }),
    )
    .max(MAX_SMOKE_SQUARES)
    .default([]),
  /** Each side's Hold cards (1.7.2). */
  hands: z.partialRecord(playerSchema, cards).default({}),
  /** The discard pile (1.7). All other cards are in the deck. */
  discards: cards.default([]),
  /** What each side's score is made from, apart from damage and prizes (19.0). */
  score: z.partialRecord(playerSchema, handicapSchema).default({}),
  /** At `bidding`, the bid to beat. The bidding is then open, and the other seat is asked (19.0). */
  standingBid: standingBidSchema
    .extend({
      /** The seat that made it. Left out, it is the one whose usual side is bid for. */
      by: playerSchema.optional(),
    })
    .optional(),
  /** Whether bidding gave each seat the other's usual side (19.0). */
  seatsSwapped: z.boolean().default(false),
  /** At `fire`, the orders given so far; at `broadside`, all of them. Left out there, every gun that can fires low (11.0). */
  orders: z
    .array(
      z.strictObject({
        ship: shipId,
        /** The ship that is fired at. */
        target: shipId,
        /** A whole side, one section, or the end whose chasers fire. */
        guns: z.enum([...BATTERIES, ...SECTIONS, ...ENDS]),
        /** High at the rigging, or low at the hull. Chasers always aim high. */
        aim: aimSchema.default('low'),
      }),
    )
    .max(12 * MAX_SHIPS_A_SIDE)
    .optional(),
  /** At `boarding`, the ship that boards; the first that may, if left out (15.0). */
  boarder: shipId.optional(),
});

/** A position of Captain's Sea, as it is written. */
export type Layout = DeepReadonly<z.input<typeof layoutSchema>>;
/** A layout with its defaults. */
export type WholeLayout = z.output<typeof layoutSchema>;
/** One ship, as it is written. */
export type ShipGiven = NonNullable<Layout['ships']>[number];
/** One ship, with its defaults. */
export type ShipLayout = WholeLayout['ships'][number];
