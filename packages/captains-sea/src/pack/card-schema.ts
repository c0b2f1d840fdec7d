// A bridge card: a moment, conditions and a list of effects (1.7).

import type { DeepReadonly } from '@age-of-sail/core';
import { idSchema, textSchema, wholeSchema } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { effectsWith } from '../model/effects.js';
import { rollKindSchema } from '../model/terms.js';
import { withEffects } from './card-migration.js';

/** The most effects on a card, and the most that a player applies by hand for one. */
export const MOST_EFFECTS = 8;

/** Whose ships, for the player who plays or draws the card. */
const whoseSchema = z.enum(['self', 'enemy', 'both']);

/** When a Hold card is played: before or after a roll, at the start of a turn, before an impulse's fire, at the start of housekeeping, or after a failed strike check. */
export const cardMomentSchema = z.enum(['beforeRoll', 'afterRoll', 'turn', 'impulse', 'housekeeping', 'strike']);
/** When a Hold card is played. */
export type CardMoment = z.infer<typeof cardMomentSchema>;

/** Something that must be true of the ship that a card is for. */
const conditionSchema = z.enum([
  'weatherGauge',
  'initiative',
  'closeRange',
  'grappled',
  'inIrons',
  'mediumSail',
  'fightingSail',
  'onFire',
  'shaken',
  'firedThisTurn',
  'hitThisTurn',
]);
/** Something that must be true of the ship that a card is for. */
export type Condition = z.infer<typeof conditionSchema>;

const cardEffectSchema = effectsWith({
  /** Whose ship this effect is for, where that differs from the card's: the one nearest to the card's ship. */
  on: whoseSchema.optional(),
});
/** One thing that a card does. */
export type CardEffect = DeepReadonly<z.infer<typeof cardEffectSchema>>;

const cardFields = {
  /** The id by which hands and actions name it. */
  id: idSchema,
  /** The name printed on it. */
  title: textSchema,
  /** What it says. */
  text: textSchema,
  /** How many of it the deck has. */
  copies: wholeSchema(1, 20),
  /** Whose ships it is for: one that is chosen for a Hold card, and each for a Play Now card. Left out, your own, or with no effects anyone's. */
  on: whoseSchema.optional(),
  /**
   * What must all be true of such a ship. `closeRange` is an enemy within 6, and `shaken` is morale below Handy.
   * `weatherGauge` is the exception: it is the card's player who must have it.
   */
  needs: z.array(conditionSchema).max(conditionSchema.options.length).optional(),
  /** What it does: up to eight effects, in order. With none, the players apply its text by hand (1.7.5). */
  effects: z.array(cardEffectSchema).max(MOST_EFFECTS).optional(),
};

/** A Hold card (1.7.2). */
export const holdCardSchema = z.strictObject({
  ...cardFields,
  /** Whether it is held, or played as soon as it is drawn. */
  type: z.literal('hold'),
  /**
   * When it can be played: `beforeRoll`; `afterRoll`, once the dice are seen; `turn`, before crews are assigned;
   * `impulse`, before fire is declared; `housekeeping`, at its start; `strike`, after a failed check. Left out, at any
   * of them.
   */
  moment: cardMomentSchema.optional(),
  /**
   * Before or after a roll, the kind of roll; any, if left out. `chaser` is one, since a card's text overrides 11.9
   * (1.7.5). Dice that are rolled again belong to their first roll. The bidding's rolls come before the deal, when
   * nobody has a card.
   */
  roll: rollKindSchema.optional(),
});

const playNowCardSchema = z.strictObject({
  ...cardFields,
  /** Whether it is held, or played as soon as it is drawn. */
  type: z.literal('playNow'),
});

/** A bridge card (1.7). */
export const bridgeCardSchema = z.preprocess(
  withEffects,
  z.discriminatedUnion('type', [holdCardSchema, playNowCardSchema]),
);

/** A bridge card (1.7). */
export type BridgeCard = DeepReadonly<z.infer<typeof bridgeCardSchema>>;
/** A Hold card (1.7.2). */
export type HoldCard = Extract<BridgeCard, { type: 'hold' }>;
/** A Play Now card (1.7.1). */
export type PlayNowCard = Extract<BridgeCard, { type: 'playNow' }>;
