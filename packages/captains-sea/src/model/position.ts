import type { DeepReadonly } from '@age-of-sail/core';
import { idSchema, textSchema, wholeSchema } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { MAX_SMOKE_SQUARES, shipSchema, smokeSchema } from './ship.js';
import {
  aimSchema,
  batterySchema,
  bonusSchema,
  cardId,
  endSchema,
  headingSchema,
  impulseSchema,
  LONGEST_RUN,
  MAX_BID,
  MAX_DICE,
  MAX_SHIPS_A_SIDE,
  MAX_TRACK,
  multiplierSchema,
  playerSchema,
  pointsSchema,
  sectionSchema,
  shipId,
  shotSchema,
  sideSchema,
} from './terms.js';

/** The phases, after the two that come before the first turn (4.0). */
export const phaseSchema = z.enum([
  'bidding',
  'setup',
  'crew',
  'initiative',
  'speed',
  'impulses',
  'melee',
  'bonusMove',
  'housekeeping',
]);

/** The highest bid so far (19.0). */
export const standingBidSchema = z.strictObject({
  /** The side that is bid for, by its usual seat. */
  side: playerSchema,
  /** The victory points offered. */
  points: wholeSchema(0, MAX_BID),
});

const dice = wholeSchema(0, MAX_DICE);
const cards = z.array(cardId).max(2000);

/** Guns that have been ordered to fire in this impulse (11.0). Chasers always aim high. */
const orderSchema = z.strictObject({
  ship: shipId,
  /** The ship that is fired at. */
  target: shipId,
  /** The section, or the end whose chasers fire. */
  guns: z.union([sectionSchema, endSchema]),
  aim: aimSchema,
});

/** One attack of this impulse, as far as it has been worked out (11.4). */
const attackSchema = z.strictObject({
  ship: shipId,
  /** The ship that is fired at. */
  target: shipId,
  /** The side that fires. */
  battery: batterySchema,
  /** The sections that make it, with their attack dice (11.4.4). */
  sections: z
    .array(
      z.strictObject({
        section: sectionSchema,
        /** Its attack dice. */
        dice: wholeSchema(1, MAX_DICE / 2),
      }),
    )
    .min(1)
    .max(2),
  aim: aimSchema,
  shot: shotSchema,
  /** The end of the target that it rakes (11.8). */
  rake: endSchema.nullable(),
  /** The dice that the target rolls against it (11.4.6). */
  defenseDice: dice,
  /** The hits so far: first those rolled, and then those that the defense left. */
  hits: dice,
  /** The hits on each track, once the damage roll is made (11.4.8). */
  damage: z.strictObject({
    /** Rigging hits. */
    rigging: wholeSchema(0, 100),
    /** Hull hits. */
    hull: wholeSchema(0, 100),
    /** Crew hits. */
    crew: pointsSchema,
  }),
  /** The dice of the morale check that it causes (11.4.11). */
  moraleDice: wholeSchema(0, 10),
  /** The dice of the check for fire that it causes (11.5). */
  fireDice: wholeSchema(0, 10),
});

const partySchema = z.strictObject({
  ship: shipId,
  /** The melee points that roll a die each. */
  fighting: pointsSchema,
  /** The support points not yet spent. */
  support: pointsSchema,
  /** This round's dice, as modified so far. */
  results: z.array(z.int().min(-100_000).max(100_000)).max(MAX_TRACK),
  /** The result that hits, where a house rule has moved it. */
  needs: wholeSchema(-100, 100).optional(),
});

/** What is public of a side. */
export const sideFields = {
  /** The side's name on the scenario card. */
  name: playerSchema,
  /** The seat that plays it: the one of the same name, unless bidding changed that. */
  player: playerSchema,
  multiplier: multiplierSchema,
  bonus: bonusSchema,
  /** The points that the opponent bid (19.0). */
  fromBid: wholeSchema(0, MAX_BID),
};

/** The fields that are the same in a state and in every view of it. */
export const openFields = {
  /** The scenario being played (20.0). */
  scenario: z.strictObject({
    /** Its id. */
    id: idSchema,
    /** Its name, as the pack or its author gives it. */
    title: textSchema,
  }),
  /** The place in the sequence of play (4.0). */
  phase: phaseSchema,
  /** The impulse being played; `null` outside the activation cycle (8.0). */
  impulse: impulseSchema.nullable(),
  /** The compass point that the wind blows toward. */
  wind: headingSchema,
  /** Who holds it, and for how many turns running: 0 before the first roll (6.0). */
  initiative: z.strictObject({
    /** The side that holds it. */
    side: sideSchema,
    /** The turns running that it has held it. */
    turns: wholeSchema(0, LONGEST_RUN),
  }),
  /** The squares that have smoke (11.6). */
  smoke: z.array(smokeSchema).max(MAX_SMOKE_SQUARES),
  /** The discard pile (1.7). */
  discards: cards,
  /** The guns that have been ordered to fire in this impulse (11.0). */
  orders: z.array(orderSchema).max(12 * MAX_SHIPS_A_SIDE),
  /** This impulse's attacks, as far as they have been worked out (11.4). */
  attacks: z.array(attackSchema).max(8 * MAX_SHIPS_A_SIDE),
  /** The melee being fought, and its rounds in a row without a casualty (15.0). */
  melee: z
    .strictObject({
      /** The boarders. */
      attacker: partySchema,
      /** Those who repel them. */
      defender: partySchema,
      /** The rounds running without a casualty. */
      quietRounds: wholeSchema(0, LONGEST_RUN),
    })
    .nullable(),
};

const sideStateSchema = z.strictObject({
  ...sideFields,
  /** The Hold cards that it holds, sorted by id (1.7.2). */
  hand: cards,
});

/** The game's own fields of a state. The deck is whatever is in no hand and not discarded. */
export const positionSchema = z.strictObject({
  ...openFields,
  /** Each side's seat, handicaps and hand, in the scenario's order (2.0). */
  sides: z.tuple([sideStateSchema, sideStateSchema]),
  /** Every ship's display, whether or not she is still in action (3.0). */
  ships: z
    .array(shipSchema)
    .min(2)
    .max(2 * MAX_SHIPS_A_SIDE),
});

/** The game's own fields of a state. */
export interface Position extends DeepReadonly<z.infer<typeof positionSchema>> {}
/** One attack of an impulse (11.4). */
export type Attack = Position['attacks'][number];
/** Guns that have been ordered to fire (11.0). */
export type FireOrder = Position['orders'][number];
/** A phase of the turn (4.0). */
export type Phase = Position['phase'];

/** A place in `state.attacks`. */
export const attackPlaceSchema = wholeSchema(0, 50);
