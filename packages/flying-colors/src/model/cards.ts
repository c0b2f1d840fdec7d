// What each card can be played for (appendix), and how long the effect lasts.

import type { DeepReadonly } from '@age-of-sail/core';
import { named, wholeSchema } from '@age-of-sail/core/authoring';
import * as z from 'zod';

/** Until the next roll, the end of the command's activation, the next choice of cards, or the end of the turn. */
export type Lasting = 'roll' | 'command' | 'round' | 'turn';

const use = (card: number | null, lasts: Lasting | null = null) => ({ card, lasts });

/** Every use of a card other than for initiative. A load is on whichever cards the pack says. */
export const CARD_USES = {
  actingCommodore: use(1, 'turn'),
  rakeBonus: use(1, 'roll'),
  repeaters: use(2, 'turn'),
  reload: use(2),
  localBreezes: use(3, 'turn'),
  tackInSuccession: use(4, 'command'),
  miscommunication: use(5),
  fogOfWar: use(6, 'roll'),
  closeRangeFire: use(7, 'command'),
  criticalHit: use(8, 'roll'),
  fireAsSheBears: use(9),
  transferTheFlag: use(10, 'roll'),
  rerollDeath: use(10, 'roll'),
  carpentersMates: use(11),
  riggingRepairs: use(12),
  dontGiveUpTheShip: use(13, 'roll'),
  followMeWhoCan: use(14, 'roll'),
  repelBoarders: use(15, 'roll'),
  grapeShot: use(16, 'roll'),
  fireWhenReady: use(17, 'turn'),
  hardOver: use(18, 'roll'),
  ordersFromTheAdmiral: use(19, 'turn'),
  ignoreWear: use(19, 'round'),
  ignoreTack: use(19, 'round'),
  ignoreSpeed: use(19, 'round'),
  ignoreFire: use(19, 'round'),
  ignoreCommandCheck: use(19, 'round'),
  excellenceAloft: use(20, 'roll'),
  expertTopmen: use(21),
  masterHelmsman: use(22, 'turn'),
  masterGunner: use(23, 'turn'),
  fireOnTheRoll: use(24, 'roll'),
  gunneryAccident: use(25, 'roll'),
  denseSmoke: use(26, 'roll'),
  blindEye: use(27, 'roll'),
  seizeInitiative: use(27, 'round'),
  chainShot: use(null, 'roll'),
  doubleShot: use(null, 'roll'),
} as const;

/** What a card is played for, other than initiative: one of its events, or a load (4.8.2). */
export type CardUse = keyof typeof CARD_USES;

/** What a card is played for, other than initiative: one of its events, or a load (4.8.2). */
export const cardUseSchema = named('use', z.enum(Object.keys(CARD_USES) as CardUse[]));

/** The events that are played on a ship, at a moment that their text leaves open. */
export const SHIP_EVENTS = [
  'carpentersMates',
  'riggingRepairs',
  'fireWhenReady',
  'masterGunner',
  'ordersFromTheAdmiral',
] as const;

/** The ways to set aside one effect of an initiative card, each with the value that the effect then has. */
export const IGNORED = {
  ignoreWear: { wear: 1 },
  ignoreTack: { tack: 0 },
  ignoreSpeed: { speed: 0 },
  ignoreFire: { fire: 0 },
  ignoreCommandCheck: { commandCheck: 0 },
} as const;

/** The uses that set aside one effect of an initiative card. */
export const IGNORING = Object.keys(IGNORED) as (keyof typeof IGNORED)[];

/** The events that may be played at any time, and whose ship is named afterwards. */
export const targetedUseSchema = z.enum(['reload', 'expertTopmen', ...SHIP_EVENTS]);

/** Every event that may be played at any time. */
export const anyTimeUseSchema = named('use', z.enum([...targetedUseSchema.options, ...IGNORING]));

/** A card, by its initiative value. */
export const cardSchema = z.int().min(1).max(27);

/** The cards of one side's deck, by initiative value. */
export const ALL_CARDS = Array.from({ length: 27 }, (_, index) => index + 1);

/** A way to steer under the manoeuvre option (4.8.2 f). */
export const courseSchema = named('course', z.enum(['ahead', 'port', 'starboard']));

/** The initiative effects printed on a card (4.8.2 d, f). */
export const cardEffectsSchema = z.strictObject({
  /** The movement points to spend before each wear. */
  wear: wholeSchema(1, 5),
  /** Added to tacking rolls. */
  tack: wholeSchema(-9, 9),
  /** The most by which a ship may change her speed. */
  speed: wholeSchema(0, 3),
  /** Added to the hit roll of the side's own attacks, chase guns included. */
  fire: wholeSchema(-9, 9),
  /** Added to out-of-command checks. */
  commandCheck: wholeSchema(-9, 9),
  /** The courses that it allows under the manoeuvre option. */
  arrows: z.array(courseSchema).min(1).max(3),
  /** Added to a roll for another course. */
  helm: wholeSchema(-9, 9),
});

/** A way to steer. */
export type Course = z.infer<typeof courseSchema>;

/** The initiative effects of a card. */
export type CardEffects = DeepReadonly<z.infer<typeof cardEffectsSchema>>;

/** A side's secret cards: its hand, and what it has discarded face down since the last shuffle. */
export const handSchema = z.strictObject({
  /** The cards in its hand, lowest first. */
  held: z.array(cardSchema).max(27),
  /** The cards that it has discarded face down since the last shuffle. */
  discarded: z.array(cardSchema).max(27),
});
