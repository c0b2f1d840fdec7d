// The vocabulary of bridge cards and house rules. A card's effect says whose ship it is for, and any other names her.

import { named, wholeSchema } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { SECTIONS, sectionSchema } from './terms.js';

/** The fields of an effect that marks hits. */
export const hitFields = {
  /** What is hit. On `hull`, her captain picks a side and shares the hits among its sections (11.4.10). */
  track: named('track', z.enum(['rigging', 'crew', 'hull', ...SECTIONS])),
  /** How many hits. */
  hits: wholeSchema(1, 10),
};

/** The markers of a ship's display that an effect can move. */
export const markerSchema = named('track', z.enum(['morale', 'quality', 'sail', 'rigging', 'crew', ...SECTIONS]));
/** A marker of a ship's display. */
export type Marker = z.infer<typeof markerSchema>;

/** The fields of an effect that moves a marker. */
export const moveMarkerFields = {
  marker: markerSchema,
  /** How many boxes up its track: toward Handy, Crack, medium sail or an undamaged ship. Below 0, it goes down. */
  by: wholeSchema(-10, 10),
};

/** The fields of an effect that changes a roll. */
export const modifyFields = {
  /** What is added to each die; on the damage roll, to their total. */
  by: wholeSchema(-6, 6),
};

/** The fields of an effect that rolls dice again. */
export const rerollFields = {
  /** One die, every die that failed or that succeeded, or all of them. */
  which: z.enum(['lowest', 'highest', 'failures', 'successes', 'all']),
};

/** The fields of an effect that calls for a morale check. */
export const moraleCheckFields = {
  /** The dice of the check (1.8). */
  dice: wholeSchema(1, 6),
};

/** The fields of an effect that loads a section. */
export const reloadFields = { section: sectionSchema };

/** The fields of an effect that draws or discards. */
export const cardCountFields = {
  /** How many cards. */
  cards: wholeSchema(1, 6),
};

/** The fields of an effect that shifts the wind. */
export const shiftWindFields = {
  /** The points by which it shifts, clockwise. */
  by: wholeSchema(-4, 4),
};

/** Every effect, with the fields by which it finds its ship. */
export const effectsWith = <Target extends z.ZodRawShape>(target: Target) =>
  z.discriminatedUnion('op', [
    z.strictObject({
      /** Adds to her dice, before or after the roll that the card is played on. Two copies of a card add up (1.7.4). */
      op: z.literal('modify'),
      ...target,
      ...modifyFields,
    }),
    z.strictObject({
      /** Rolls again some of the dice that she has just rolled. */
      op: z.literal('reroll'),
      ...target,
      ...rerollFields,
    }),
    z.strictObject({
      /** Marks hits on her, with all that follows from them (11.4.10). */
      op: z.literal('hit'),
      ...target,
      ...hitFields,
    }),
    z.strictObject({
      /** Sets her on fire (11.5). */
      op: z.literal('startFire'),
      ...target,
    }),
    z.strictObject({
      /** Puts out her fire (17.1). */
      op: z.literal('putOutFire'),
      ...target,
    }),
    z.strictObject({
      /** Moves a marker of her display, as far as its track goes. */
      op: z.literal('moveMarker'),
      ...target,
      ...moveMarkerFields,
    }),
    z.strictObject({
      /** Has her crew check morale (1.8). */
      op: z.literal('moraleCheck'),
      ...target,
      ...moraleCheckFields,
    }),
    z.strictObject({
      /** Moves a section's load marker from the impulse track to its guns (10.0). */
      op: z.literal('reload'),
      ...target,
      ...reloadFields,
    }),
    z.strictObject({
      /** Has her fight on after a failed strike check (17.4). */
      op: z.literal('cancelStrike'),
      ...target,
    }),
    z.strictObject({
      /** Has her captain draw cards, with no reshuffle. A Play Now card is discarded unplayed (1.7). */
      op: z.literal('draw'),
      ...target,
      ...cardCountFields,
    }),
    z.strictObject({
      /** Has her captain discard cards of his choice (1.7). */
      op: z.literal('discard'),
      ...target,
      ...cardCountFields,
    }),
    z.strictObject({
      /** Shifts the wind (1.2). Not on a roll or in an impulse, since speeds and maneuvers rest on one wind. */
      op: z.literal('shiftWind'),
      ...shiftWindFields,
    }),
    z.strictObject({
      /** Clears away all smoke (11.6). */
      op: z.literal('clearSmoke'),
    }),
  ]);
