import type { DeepReadonly } from '@age-of-sail/core';
import { idSchema, packHeader, sourceSchema, tableSchema, textSchema, wholeSchema } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { cardEffectsSchema, cardUseSchema } from '../model/cards.js';
import { commanderValuesSchema, counterValuesSchema, rateSchema, shapeSchema } from '../model/counters.js';
import { shipEffectSchema } from '../model/effects.js';
import { scenarioSchema } from './scenarios/schema.js';

const modifier = wholeSchema(-20, 20);

const group = <Shape extends z.ZodRawShape>(shape: Shape) =>
  z.strictObject({
    /** Where these values come from. */
    source: sourceSchema,
    ...shape,
  });

const speeds = z.strictObject({
  /** Under plain sail. */
  plain: wholeSchema(1, 10),
  /** Under full sail. */
  full: wholeSchema(1, 10),
});

const firepowerRow = z.strictObject({
  /** By range from 1; `null` has no effect. */
  byRange: z.array(wholeSchema(0, 40).nullable()).length(10),
  /** The longest range at which a white or black rate counts (3.7.7). */
  shadedThrough: wholeSchema(0, 10),
});

/** Hits such as `2HRM`, with `*` for a chance of fire and `-` for nothing. */
const hitCell = z.string().regex(/^(-|([1-9]?[HRM]){1,3}\*?)$/);

/** By firepower from "below 0" to "above 20", then by modified roll from 0 to 12. */
const hitGrid = z.array(z.array(hitCell).length(13)).length(23);

const hitTables = group({
  /** For a shot at the hull: by firepower from below 0 to above 20, then by roll from 0 to 12. A cell is as `2HRM*`. */
  hull: hitGrid,
  /** The same for a shot at the rigging. */
  rigging: hitGrid,
});

const carronadeLine = z.strictObject({
  /** Its id, by which a change to the pack names it. */
  id: idSchema,
  /** The nations whose ships have this bonus. */
  nations: z.array(idSchema).max(30),
  /** The shape behind a rate that gives this bonus to a ship of any nation. */
  shape: shapeSchema.nullable(),
  /** The longest range at which it counts. */
  range: wholeSchema(0, 10),
  /** The bonus from 1779 to 1786. */
  early: wholeSchema(0, 9),
  /** The bonus from 1787 to 1826. */
  late: wholeSchema(0, 9),
});

/** A class of ships that share their counter values. */
const counterClassSchema = counterValuesSchema.extend({
  /** Its id, by which a change to the pack names it. */
  id: idSchema,
  /** Where these values come from. */
  source: sourceSchema,
});

/** A named ship of the pack. */
const registeredShipSchema = z.strictObject({
  /** Its id, by which a change to the pack names it. */
  id: idSchema,
  /** Her name. */
  name: textSchema,
  /** Her nation. */
  nation: idSchema,
  /** The id of her class. */
  counter: idSchema,
});

/** The charts, counters, cards and scenarios of the game. */
export const packSchema = z.strictObject({
  ...packHeader,
  /** Movement points by attitude to the wind (3.6.2). */
  movement: group({
    /** With the wind astern. */
    running: speeds,
    /** With the wind on the quarter. */
    reaching: speeds,
    /** With the wind on the bow. */
    beating: speeds,
  }),
  /** The hexsides clockwise by which the wind shifts (3.2). */
  windChange: tableSchema(wholeSchema(-3, 3)),
  /** Movement points after the tack (3.6.6); `null` is in irons. */
  tacking: tableSchema(wholeSchema(0, 5).nullable()),
  /** What is added to a tacking roll (3.6.6). */
  tackingModifiers: group({
    /** For a Damaged ship. */
    damaged: modifier,
    /** With an enemy near. */
    enemyNear: modifier,
    /** The most hexes that count as near. */
    nearWithin: wholeSchema(0, 30),
    /** With every enemy far off. */
    enemyFar: modifier,
    /** The hexes beyond which an enemy is far off. */
    farBeyond: wholeSchema(0, 30),
  }),
  /** Firepower by rate and range (3.7.7). */
  firepower: group({
    /** By rate; `(1)` is a yellow first rate. */
    rows: z.record(z.enum(['(1)', ...rateSchema.options]), firepowerRow),
  }),
  /** What carronades add (3.7.10). */
  carronades: group({
    /** Every line that fits a ship adds to her firepower. */
    lines: z.array(carronadeLine).max(50),
  }),
  /** The hit results against two-hex ships (3.7.7). */
  hitsOnLargeShips: hitTables,
  /** The hit results against one-hex ships (3.7.7). */
  hitsOnSmallShips: hitTables,
  /** The roll to evade (3.6.13, 3.6.14). */
  evasion: group({
    /** The lowest total that succeeds. */
    succeedsOn: modifier,
    /** Added for every three rigging hits. */
    perThreeRiggingHits: modifier,
  }),
  /** The roll for fouling (3.6.15). */
  collision: group({
    /** The lowest total on which the ships foul. */
    foulsOn: modifier,
    /** Added if either ship is under full sail. */
    fullSail: modifier,
  }),
  /** The roll to grapple (3.6.16). */
  grappling: group({
    /** The lowest total that succeeds. */
    succeedsOn: modifier,
    /** Added if the target cannot move. */
    helplessTarget: modifier,
    /** Added if either ship is under full sail. */
    fullSail: modifier,
  }),
  /** The roll to get clear (3.6.18). */
  disengagement: group({
    /** The lowest total that frees a fouled ship. */
    fromFoulOn: modifier,
    /** The lowest total that frees a grappled ship. */
    fromGrappleOn: modifier,
  }),
  /** What a fire aboard does each turn (3.7.11). */
  fire: tableSchema(
    z.strictObject({
      /** Whether the fire goes out. */
      out: z.boolean(),
      /** The hull hits that it does. */
      hull: wholeSchema(0, 9),
      /** The rigging hits that it does. */
      rigging: wholeSchema(0, 9),
    }),
  ),
  /** The roll for a fire to spread (3.7.11). */
  fireSpread: group({
    /** The lowest roll on which a linked ship catches fire. */
    spreadsOn: modifier,
  }),
  /** The roll in shoal water (4.3). */
  grounding: group({
    /** The highest total on which she grounds. */
    agroundUpTo: modifier,
    /** Added in shallows. */
    shallows: modifier,
    /** Added on a shoal. */
    shoal: modifier,
  }),
  /** The classes of ship counter (2.2.1). */
  counters: z.array(counterClassSchema).max(2000),
  /** The named ships, each with her class (2.2.1). */
  register: group({
    /** A scenario names them by id. */
    ships: z.array(registeredShipSchema).max(5000),
  }),
  /** The grades of commander (2.2.2). */
  commanders: group({
    /** A scenario names them by id. */
    grades: z
      .array(
        commanderValuesSchema.extend({
          /** Its id, by which a change to the pack names it. */
          id: idSchema,
        }),
      )
      .max(500),
  }),
  /** A battery's values (4.6.1). */
  battery: group({
    /** The rate that it fires at. */
    rate: rateSchema,
    /** The hits that destroy it. */
    capacity: wholeSchema(1, 99),
    /** Its worth in victory points. */
    points: wholeSchema(0, 99),
  }),
  /** The sizes of a map sheet and of the duel map (2.1). */
  maps: group({
    /** One map sheet. */
    sheet: z.strictObject({
      /** Its width in hexes. */
      columns: wholeSchema(20, 200),
      /** Its height in hexes. */
      rows: wholeSchema(20, 200),
    }),
    /** The hexagonal duel map (5.1). */
    duel: z.strictObject({
      /** The hexes from its middle to its edge. */
      radius: wholeSchema(10, 40),
      /** The hexes along the edge in each starting area. */
      areaWidth: wholeSchema(3, 9),
      /** The rows of hexes in each starting area. */
      areaDepth: wholeSchema(2, 4),
    }),
  }),
  /** Sides of the duel map clockwise from the star, from 1 for area A (5.1). */
  duelAreas: tableSchema(wholeSchema(1, 5)),
  /** Cards 1 to 27 in order; both decks are alike (4.8.2). */
  deck: group({
    /** In order of initiative value. */
    cards: z
      .array(
        z.strictObject({
          /** Its id, by which a change to the pack names it. */
          id: idSchema,
          /** A title of your own for it and its event, which then stands in every language. */
          title: textSchema.optional(),
          /** What it does to the ships that it activates (4.8.2). */
          effects: cardEffectsSchema,
          /** The special shot that it can be played as (4.8.2). */
          load: z.enum(['chain', 'double']).nullable(),
        }),
      )
      .length(27),
    /** What events do besides what the rules say (4.8.2). */
    extras: z
      .array(
        z.strictObject({
          /** The event. */
          id: cardUseSchema,
          /** What befalls the ship that it is played on, in order. An event that names no ship does nothing more. */
          effects: z.array(shipEffectSchema).max(8),
        }),
      )
      .max(50)
      .optional(),
  }),
  /** The Out of Command Option (4.8.2). */
  outOfCommandCard: group({
    /** What it does to the ships that it activates (4.8.2). */
    effects: cardEffectsSchema,
  }),
  /** The battles that can be played by id. No rule gives them. */
  scenarios: z.array(scenarioSchema).min(1).max(200),
});

/** The components of the game. */
export interface Pack extends DeepReadonly<z.infer<typeof packSchema>> {}

/** A class of counter. */
export type CounterClass = z.infer<typeof counterClassSchema>;

/** A named ship of the pack. */
export type RegisteredShip = z.infer<typeof registeredShipSchema>;
