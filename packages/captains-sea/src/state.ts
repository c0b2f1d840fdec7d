import { idSchema, optionsSchema, stateHeader, textSchema, wholeSchema } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { actionSchema, MAX_BID } from './actions.js';
import { eventSchema } from './events.js';
import { frameSchema, MAX_DICE, phaseSchema } from './frames.js';
import { options } from './options.js';
import { MAX_TRACK } from './pack/schema.js';
import { bonusSchema, multiplierSchema } from './scenarios/schema.js';
import { MAX_SMOKE_SQUARES, shipSchema, smokeSchema } from './ship.js';
import {
  aimSchema,
  batterySchema,
  endSchema,
  headingSchema,
  impulseSchema,
  LONGEST_RUN,
  MAX_SHIPS_A_SIDE,
  playerSchema,
  sectionSchema,
  shotSchema,
  sideSchema,
} from './terms.js';

/** The schemas from which core makes the fields that every game's states and views have. */
export const headerParts = {
  game: 'captains-sea',
  player: playerSchema,
  options: optionsSchema(options),
  action: actionSchema,
  event: eventSchema,
} as const;

const dice = wholeSchema(0, MAX_DICE);
const points = wholeSchema(0, MAX_TRACK);
const cards = z.array(idSchema).max(2000);

/** §11.0 Guns that have been ordered to fire in this impulse. Chasers always aim high. */
const orderSchema = z.strictObject({
  ship: idSchema,
  target: idSchema,
  guns: z.union([sectionSchema, endSchema]),
  aim: aimSchema,
});

/** §11.4 One attack of this impulse, as far as it has been worked out. */
const attackSchema = z.strictObject({
  ship: idSchema,
  target: idSchema,
  battery: batterySchema,
  sections: z
    .array(z.strictObject({ section: sectionSchema, dice: wholeSchema(1, MAX_DICE / 2) }))
    .min(1)
    .max(2),
  aim: aimSchema,
  shot: shotSchema,
  rake: endSchema.nullable(),
  defenseDice: dice,
  /** The hits so far: first those rolled, and then those that the defense left. */
  hits: dice,
  damage: z.strictObject({ rigging: wholeSchema(0, 100), hull: wholeSchema(0, 100), crew: points }),
  moraleDice: wholeSchema(0, 10),
  fireDice: wholeSchema(0, 10),
});

const partySchema = z.strictObject({
  ship: idSchema,
  fighting: points,
  /** The support points not yet spent. */
  support: points,
  /** This round's dice, as modified so far. */
  results: z.array(z.int().min(-100_000).max(100_000)).max(MAX_TRACK),
});

/** What is public of a side. */
export const sideShape = {
  /** The side's name on the scenario card. */
  name: playerSchema,
  /** The seat that plays it: the one of the same name, unless bidding changed that. */
  player: playerSchema,
  multiplier: multiplierSchema,
  bonus: bonusSchema,
  /** §19.0 The points that the opponent bid. */
  fromBid: wholeSchema(0, MAX_BID),
};

/** The fields that are the same in a state and in every view of it. */
export const publicShape = {
  scenario: z.strictObject({ id: idSchema, title: textSchema }),
  /** §4.0 The place in the sequence of play. */
  phase: phaseSchema,
  /** `null` outside the activation cycle. */
  impulse: impulseSchema.nullable(),
  /** The compass point that the wind blows toward. */
  wind: headingSchema,
  /** §6.0 Who holds it, and for how many turns running: 0 before the first roll. */
  initiative: z.strictObject({ side: sideSchema, turns: wholeSchema(0, LONGEST_RUN) }),
  /** §11.6 The squares that have smoke. */
  smoke: z.array(smokeSchema).max(MAX_SMOKE_SQUARES),
  /** §1.7 The discard pile. */
  discards: cards,
  /** §11.0 The guns that have been ordered to fire in this impulse. */
  orders: z.array(orderSchema).max(12 * MAX_SHIPS_A_SIDE),
  /** §11.4 This impulse's attacks, as far as they have been worked out. */
  attacks: z.array(attackSchema).max(8 * MAX_SHIPS_A_SIDE),
  /** §15.0 The melee being fought, and its rounds in a row without a casualty. */
  melee: z
    .strictObject({ attacker: partySchema, defender: partySchema, quietRounds: wholeSchema(0, LONGEST_RUN) })
    .nullable(),
};

const sideStateSchema = z.strictObject({ ...sideShape, hand: cards });

/** The whole position, with both sides' secrets. The deck is whatever is in no hand and not discarded. */
export const stateSchema = z.strictObject({
  ...stateHeader({ ...headerParts, frame: frameSchema }),
  ...publicShape,
  sides: z.tuple([sideStateSchema, sideStateSchema]),
  ships: z
    .array(shipSchema)
    .min(2)
    .max(2 * MAX_SHIPS_A_SIDE),
});
