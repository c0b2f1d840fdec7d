// The game's own fields of a state. A view has all but the hands.

import type { DeepReadonly } from '@age-of-sail/core';
import { idSchema, textSchema, wholeSchema } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { activationSchema } from './activation.js';
import { cardEffectsSchema, cardUseSchema, handSchema } from './cards.js';
import { chartSchema } from './chart.js';
import { headingSchema } from './compass.js';
import { MOST_SHIPS, shipIds } from './ids.js';
import type { OptionsOn } from './options.js';
import { commanderSchema, linkSchema, type Ship, shipSchema, sideSchema } from './pieces.js';

/** The special rules that a scenario may carry. */
export const specialRulesSchema = z.strictObject({
  /** Ships may drop anchor (3.6.19). */
  anchoring: z.boolean().optional(),
  /** No ship needs a commander to be in command: each is a command of her own (3.3.3). */
  alwaysInCommand: z.boolean().optional(),
  /** A ship with one marine may board any enemy (2.2.1.3). */
  desperateBoarders: z.boolean().optional(),
  /** An allied nation that breaks withdraws alone (3.9.3 b). */
  alliesBreakSeparately: z.boolean().optional(),
  /** Added to every broadside's firepower, as for fog. */
  firepower: wholeSchema(-9, 9).optional(),
  /** Added to the firepower of a broadside fired to windward, as for a heavy sea. */
  firepowerToWindward: wholeSchema(-9, 9).optional(),
  /** This side cannot win unless an enemy ship has struck or been taken. */
  mustTakePrize: idSchema.optional(),
});

/** The public fields of a position. */
export const openFields = {
  /** What the scenario fixed for the whole game (3.0). */
  battle: z.strictObject({
    /** The scenario's id. */
    id: idSchema,
    /** The scenario's title. */
    title: textSchema,
    /** The year, which decides what carronades there are (3.7.10). */
    year: wholeSchema(1600, 1900),
    /** The last turn; `null` in a duel with no limit. */
    turns: wholeSchema(1, 999).nullable(),
    /** A calm takes a movement point from every ship, and a breeze adds one (3.6.3). */
    weather: z.enum(['calm', 'normal', 'breezy']),
    /** In the south, the wind shifts the other way (3.2). */
    hemisphere: z.enum(['north', 'south']),
    /** The map. */
    chart: chartSchema,
    /** The battle's own rules. */
    special: specialRulesSchema,
    /** The kind of duel, if it is one (5.2). */
    duel: z.enum(['meeting', 'chase']).nullable(),
    /** The ids of `ships`, in order. */
    roster: shipIds,
  }),
  /** The place in the sequence of play (3.1). */
  phase: z.enum(['setUp', 'commands', 'activations', 'melee', 'status']),
  /** The compass direction that the wind blows towards. */
  windTowards: headingSchema,
  /** The two sides, in the scenario's order (3.0). */
  sides: z.tuple([sideSchema, sideSchema]),
  /** The side that last won the initiative (3.4). */
  initiative: idSchema.nullable(),
  /** Every ship and battery, whether or not she is still on the map (2.2.1). */
  ships: z.array(shipSchema).max(2 * MOST_SHIPS),
  /** Every commander, whether or not he has been lost (2.2.2). */
  commanders: z.array(commanderSchema).max(200),
  /** The pairs of ships that are fouled or grappled (3.6.17). */
  links: z.array(linkSchema).max(9999),
  /** The command or lone ship that is acting, with its card's effects and the ships that events were played on (3.5). */
  orders: z
    .strictObject({
      /** The side that is acting. */
      side: idSchema,
      /** What its initiative card does to its ships (4.8.2). */
      card: cardEffectsSchema.nullable(),
      /** Whether one ship is acting without a card (4.8.2). */
      outOfCommandOption: z.boolean(),
      /** The ships that events have been played on: each side may play one on a ship (4.8.2). */
      eventsOn: z
        .array(
          z.strictObject({
            /** The side that played the card. */
            side: idSchema,
            /** The ship that it was played on. */
            ship: idSchema,
          }),
        )
        .max(99),
    })
    .nullable(),
  /** The active ship's progress (3.6). */
  activation: activationSchema.nullable(),
  /** The card events in force (4.8.2). */
  effects: z
    .array(
      z.strictObject({
        /** What the card was played for. */
        use: cardUseSchema,
        /** The side that played the card. */
        side: idSchema,
        /** The ship that it was played on. */
        ship: idSchema.nullable(),
      }),
    )
    .max(9999),
};

/** The game's own fields of a state. */
export const positionSchema = z.strictObject({
  ...openFields,
  /** Each side's secret cards, in the order of `sides` (4.8.2). */
  hands: z.tuple([handSchema, handSchema]),
});

/** What a state and a view have in common, so that one rule serves the engine and a UI. */
export interface Position extends DeepReadonly<Omit<z.infer<typeof positionSchema>, 'hands' | 'ships'>> {
  /** Every ship and battery, whether or not she is still on the map. */
  readonly ships: readonly Ship[];
  /** The optional rules that are on. */
  readonly options: OptionsOn;
  /** The turn, from 1. */
  readonly turn: number;
}
