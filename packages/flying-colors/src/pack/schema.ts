import type { DeepReadonly } from '@age-of-sail/core';
import { idSchema, packHeader, sourceSchema, tableSchema, wholeSchema } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { scenarioSchema } from '../scenarios/schema.js';
import {
  cardEffectsSchema,
  commanderValuesSchema,
  counterClassSchema,
  rateSchema,
  registeredShipSchema,
  shapeSchema,
} from './pieces.js';

const modifier = wholeSchema(-20, 20);
const group = <Shape extends z.ZodRawShape>(shape: Shape) => z.strictObject({ source: sourceSchema, ...shape });
const speeds = z.strictObject({ plain: wholeSchema(1, 10), full: wholeSchema(1, 10) });

const firepowerRow = z.strictObject({
  /** By range from 1; `null` has no effect. */
  byRange: z.array(wholeSchema(0, 40).nullable()).length(10),
  shadedThrough: wholeSchema(0, 10),
});

/** Hits such as `2HRM`, with `*` for a chance of fire and `-` for nothing. */
const hitCell = z.string().regex(/^(-|([1-9]?[HRM]){1,3}\*?)$/);
/** By firepower from "below 0" to "above 20", then by modified roll from 0 to 12. */
const hitGrid = z.array(z.array(hitCell).length(13)).length(23);
const hitTables = group({ hull: hitGrid, rigging: hitGrid });

const carronadeLine = z.strictObject({
  id: idSchema,
  nations: z.array(idSchema).max(30),
  shape: shapeSchema.nullable(),
  range: wholeSchema(0, 10),
  /** The bonus from 1779 to 1786, and from 1787 to 1826. */
  early: wholeSchema(0, 9),
  late: wholeSchema(0, 9),
});

/** The charts, counters, cards and scenarios of the game. */
export const packSchema = z.strictObject({
  ...packHeader,
  /** Movement points by attitude to the wind (3.6.2). */
  movement: group({ running: speeds, reaching: speeds, beating: speeds }),
  /** Hexsides clockwise. */
  windChange: tableSchema(wholeSchema(-3, 3)),
  /** Movement points after the tack; `null` is in irons. */
  tacking: tableSchema(wholeSchema(0, 5).nullable()),
  /** What is added to a tacking roll (3.6.6). */
  tackingModifiers: group({
    damaged: modifier,
    enemyNear: modifier,
    nearWithin: wholeSchema(0, 30),
    enemyFar: modifier,
    farBeyond: wholeSchema(0, 30),
  }),
  /** Firepower by rate and range (3.7.7). */
  firepower: group({ rows: z.record(z.enum(['(1)', ...rateSchema.options]), firepowerRow) }),
  /** What carronades add (3.7.10). */
  carronades: group({ lines: z.array(carronadeLine).max(50) }),
  /** The hit results against two-hex ships (3.7.7). */
  hitsOnLargeShips: hitTables,
  /** The hit results against one-hex ships (3.7.7). */
  hitsOnSmallShips: hitTables,
  /** The roll to evade (3.6.13, 3.6.14). */
  evasion: group({ succeedsOn: modifier, perThreeRiggingHits: modifier }),
  /** The roll for fouling (3.6.15). */
  collision: group({ foulsOn: modifier, fullSail: modifier }),
  /** The roll to grapple (3.6.16). */
  grappling: group({ succeedsOn: modifier, helplessTarget: modifier, fullSail: modifier }),
  /** The roll to get clear (3.6.18). */
  disengagement: group({ fromFoulOn: modifier, fromGrappleOn: modifier }),
  /** What a fire aboard does each turn (3.7.11). */
  fire: tableSchema(z.strictObject({ out: z.boolean(), hull: wholeSchema(0, 9), rigging: wholeSchema(0, 9) })),
  /** The roll for a fire to spread (3.7.11). */
  fireSpread: group({ spreadsOn: modifier }),
  /** The roll in shoal water (4.3). */
  grounding: group({ agroundUpTo: modifier, shallows: modifier, shoal: modifier }),
  /** The classes of ship counter (2.2.1). */
  counters: z.array(counterClassSchema).max(2000),
  /** The named ships, each with her class. */
  register: group({ ships: z.array(registeredShipSchema).max(5000) }),
  /** The grades of commander (2.2.2). */
  commanders: group({ grades: z.array(commanderValuesSchema.extend({ id: idSchema })).max(500) }),
  /** A battery's values (4.6.1). */
  battery: group({ rate: rateSchema, capacity: wholeSchema(1, 99), points: wholeSchema(0, 99) }),
  /** The sizes of a map sheet and of the duel map (2.1). */
  maps: group({
    sheet: z.strictObject({ columns: wholeSchema(20, 200), rows: wholeSchema(20, 200) }),
    duel: z.strictObject({ radius: wholeSchema(10, 40), areaWidth: wholeSchema(3, 9), areaDepth: wholeSchema(2, 4) }),
  }),
  /** Sides of the duel map clockwise from the star, from 1 for area A. */
  duelAreas: tableSchema(wholeSchema(1, 5)),
  /** Cards 1 to 27 in order; both decks are alike. */
  deck: group({
    cards: z
      .array(z.strictObject({ id: idSchema, effects: cardEffectsSchema, load: z.enum(['chain', 'double']).nullable() }))
      .length(27),
  }),
  /** The Out of Command Option (4.8.2). */
  outOfCommandCard: group({ effects: cardEffectsSchema }),
  scenarios: z.array(scenarioSchema).min(1).max(200),
});

/** The components of the game. */
export interface Pack extends DeepReadonly<z.infer<typeof packSchema>> {}
