import type { DeepReadonly } from '@age-of-sail/core';
import { modifierSchema, type ViewHeader } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { openFields, sideFields, standingBidSchema } from '../model/position.js';
import { shipSchema } from '../model/ship.js';
import { cardId, countSchema, playerSchema, rollKindSchema, trackSchema, windPositionSchema } from '../model/terms.js';
import { throwSchema } from '../model/throw.js';
import { holdCardSchema } from '../pack/card-schema.js';
import { arcSchema, mapSchema, panelSchema, shipCardSchema } from '../pack/schema.js';
import type { Declared } from '../rules/index.js';

const sideViewSchema = z.strictObject({
  ...sideFields,
  /** How many cards it holds. */
  handSize: countSchema,
  /** The most that it may hold (1.7.2). */
  handLimit: countSchema,
});

const throwViewSchema = throwSchema.extend({
  /** What is added to each die; for the damage roll, to their total. Cards played so far are among them. */
  modifiers: z.array(modifierSchema),
});

/** The game's own fields of a view. */
export const seenSchema = z.strictObject({
  ...openFields,
  /** The printed values that the queries read. No rule reads them here: they are the pack's. */
  charts: z.strictObject({
    map: mapSchema,
    arc: arcSchema,
    panel: panelSchema,
    /** The cards of the ships in this game. */
    ships: z.array(shipCardSchema),
  }),
  /** Each side's seat, handicaps and size of hand (19.0). */
  sides: z.tuple([sideViewSchema, sideViewSchema]),
  /** Every ship's display, less what is face down to this seat (3.0). */
  ships: z.array(
    shipSchema.extend({
      /** Her name. */
      name: z.string(),
      /** The seat that commands her. */
      player: playerSchema,
      /** Her wind position (1.2). */
      position: windPositionSchema,
      /** The crew points that stand by for melee (5.1.6). */
      meleePoints: countSchema,
    }),
  ),
  /** This seat's own cards, with their titles and texts in the engine's language (1.7.2). */
  hand: z.array(holdCardSchema),
  /** The bridge cards that are left to draw (1.7). */
  deckSize: countSchema,
  /** The roll for which cards are being declared (1.7.4). */
  roll: z
    .strictObject({
      /** What is being rolled for (1.7.3). */
      purpose: rollKindSchema,
      /** Each ship's dice in it. */
      throws: z.array(throwViewSchema),
      /** The track that a repair or a double shot check is for. */
      track: trackSchema.nullable(),
    })
    .nullable(),
  /** The card that is being carried out, while it has further effects or is applied by hand (1.7.5). */
  card: z
    .strictObject({
      id: cardId,
      /** Its title, in the engine's language. */
      title: z.string(),
      /** Its text, in the engine's language. */
      text: z.string(),
    })
    .nullable(),
  /** The bid to beat, in open bidding (19.0). */
  standingBid: standingBidSchema.nullable(),
});

/** All that one seat may know. */
export interface View extends ViewHeader<Declared>, DeepReadonly<z.infer<typeof seenSchema>> {}
/** A ship as one seat knows her. */
export type ShipView = View['ships'][number];
