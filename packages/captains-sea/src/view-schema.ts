import { viewHeader } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { standingBidSchema, throwSchema } from './frames.js';
import { arcSchema, holdCardSchema, mapSchema, panelSchema, shipCardSchema } from './pack/schema.js';
import { shipSchema } from './ship.js';
import { headerParts, publicShape, sideShape } from './state.js';
import { playerSchema, positionSchema, rollKindSchema, trackSchema } from './terms.js';

const count = z.int().min(0);
const sideViewSchema = z.strictObject({ ...sideShape, handSize: count, handLimit: count });

/** All that one seat may know. */
export const viewSchema = z.strictObject({
  ...viewHeader(headerParts),
  ...publicShape,
  /** The printed values that the helpers read. `ships` has the cards of the ships in this game. */
  charts: z.strictObject({ map: mapSchema, arc: arcSchema, panel: panelSchema, ships: z.array(shipCardSchema) }),
  /** §19.0 Each side's seat, handicaps and size of hand. */
  sides: z.tuple([sideViewSchema, sideViewSchema]),
  /** §3.0 Every ship's display, less what is face down to this seat. */
  ships: z.array(
    shipSchema.extend({
      name: z.string(),
      /** The seat that commands her. */
      player: playerSchema,
      /** §1.2 Her wind position. */
      position: positionSchema,
      /** §5.1.6 The crew points that stand by for melee. */
      meleePoints: count,
    }),
  ),
  /** This seat's own cards. */
  hand: z.array(holdCardSchema),
  /** The Bridge cards that are left to draw. */
  deckSize: count,
  /** §1.7.4 The roll for which cards are being declared. */
  roll: z
    .strictObject({ purpose: rollKindSchema, throws: z.array(throwSchema), track: trackSchema.nullable() })
    .nullable(),
  /** §19.0 The bid to beat, in open bidding. */
  standingBid: standingBidSchema.nullable(),
});
