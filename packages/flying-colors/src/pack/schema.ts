import { type DeepReadonly, idSchema, packHeader, sourceSchema, tableSchema, wholeSchema } from '@age-of-sail/core';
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
  movement: group({ running: speeds, reaching: speeds, beating: speeds }),
  /** Hexsides clockwise. */
  windChange: tableSchema(wholeSchema(-3, 3)),
  /** Movement points after the tack; `null` is in irons. */
  tacking: tableSchema(wholeSchema(0, 5).nullable()),
  tackingModifiers: group({
    damaged: modifier,
    enemyNear: modifier,
    nearWithin: wholeSchema(0, 30),
    enemyFar: modifier,
    farBeyond: wholeSchema(0, 30),
  }),
  firepower: group({ rows: z.record(z.enum(['(1)', ...rateSchema.options]), firepowerRow) }),
  carronades: group({ lines: z.array(carronadeLine).max(50) }),
  hitsOnLargeShips: hitTables,
  hitsOnSmallShips: hitTables,
  evasion: group({ succeedsOn: modifier, perThreeRiggingHits: modifier }),
  collision: group({ foulsOn: modifier, fullSail: modifier }),
  grappling: group({ succeedsOn: modifier, helplessTarget: modifier, fullSail: modifier }),
  disengagement: group({ fromFoulOn: modifier, fromGrappleOn: modifier }),
  fire: tableSchema(z.strictObject({ out: z.boolean(), hull: wholeSchema(0, 9), rigging: wholeSchema(0, 9) })),
  fireSpread: group({ spreadsOn: modifier }),
  grounding: group({ agroundUpTo: modifier, shallows: modifier, shoal: modifier }),
  counters: z.array(counterClassSchema).max(2000),
  register: group({ ships: z.array(registeredShipSchema).max(5000) }),
  commanders: group({ grades: z.array(commanderValuesSchema.extend({ id: idSchema })).max(500) }),
  battery: group({ rate: rateSchema, capacity: wholeSchema(1, 99), points: wholeSchema(0, 99) }),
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
  outOfCommandCard: group({ effects: cardEffectsSchema }),
  scenarios: z.array(scenarioSchema).min(1).max(200),
});

/** The components of the game. */
export interface Pack extends DeepReadonly<z.infer<typeof packSchema>> {}
