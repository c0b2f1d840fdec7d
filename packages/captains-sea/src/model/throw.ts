import type { DeepReadonly } from '@age-of-sail/core';
import { bareModifierSchema, wholeSchema } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { cardId, MAX_DICE, shipId, sideSchema } from './terms.js';

/** The most cards, and the most modifiers, on one ship's dice. Two full hands come nowhere near it. */
export const MOST_ON_A_ROLL = 200;

/** One ship's dice in a roll that is about to be made. */
export const throwSchema = z.strictObject({
  ship: shipId,
  /** How many dice she throws. */
  dice: wholeSchema(1, MAX_DICE),
  /** What is added to each die; for the damage roll, to their total. Cards played so far are among them. */
  modifiers: z
    .array(
      bareModifierSchema.extend({
        /** What it adds. */
        value: wholeSchema(-200, 200),
      }),
    )
    .max(MOST_ON_A_ROLL),
  /** The modified result that succeeds, if the roll has one. */
  needs: wholeSchema(-100, 100).nullable(),
  /** How many dice have had a card discarded for them (1.7.3). */
  bonuses: wholeSchema(0, MAX_DICE),
  /** What such a discard is worth, unless it is contrary (1.7.3). */
  bonusValue: z.literal([1, -1]),
  /** How many of those discards went the other way (1.7.3). */
  contrary: wholeSchema(0, MAX_DICE),
  /** What a discard adds to the odd-coloured die of the damage roll; 0 if it has none (11.4.11). */
  oddDie: wholeSchema(-1, 1),
  /** The cards played on it, and by which side. */
  cards: z.array(z.strictObject({ card: cardId, side: sideSchema })).max(MOST_ON_A_ROLL),
  /** The dice as they lie, once they are thrown and a card might still change them. */
  faces: z.array(wholeSchema(1, 6)).max(MAX_DICE).optional(),
});

/** One ship's dice in a roll that is about to be made. */
export type Throw = DeepReadonly<z.infer<typeof throwSchema>>;
