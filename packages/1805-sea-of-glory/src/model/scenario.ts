import type { DeepReadonly } from '@age-of-sail/core';
import { idSchema, sourceSchema, textSchema, wholeSchema } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { areaSchema, byAreaSchema, destinationSchema, hexSchema, ids, sideSchema, trackSchema } from './terms.js';

const turn = wholeSchema(1, 108);

const startSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('port'), port: idSchema }),
  /** With no station, the owner chooses Inshore or Loose. */
  z.strictObject({ kind: z.literal('zone'), port: idSchema, station: z.enum(['inshore', 'loose']).nullable() }),
  z.strictObject({ kind: z.literal('sea'), hex: hexSchema }),
  z.strictObject({
    kind: z.literal('track'),
    track: trackSchema,
    box: wholeSchema(1, 19),
    landfalls: z.array(destinationSchema).min(1).max(10),
  }),
  z.strictObject({ kind: z.literal('northSea') }),
]);

const forceSchema = z.strictObject({
  id: idSchema,
  side: sideSchema,
  /** The turn of its arrival, or null if it is there from the start. */
  turn: turn.nullable(),
  place: startSchema,
  /** The fleet block that holds it. Ships in port need none. */
  block: idSchema.nullable(),
  ships: ids(200),
  ordinary: ids(200),
  damaged: ids(200),
  admirals: ids(40),
});

const goalSchema = z.discriminatedUnion('kind', [
  z.strictObject({ id: destinationSchema, kind: z.literal('raid') }),
  z.strictObject({
    id: destinationSchema,
    kind: z.literal('muster'),
    ships: wholeSchema(1, 200),
    from: turn,
    until: turn,
  }),
]);

/** A scenario: its turns, waters, forces, the rules that it uses and how it is won. */
export const scenarioSchema = z.strictObject({
  id: idSchema,
  title: textSchema,
  source: sourceSchema,
  /** A space on the turn track: 1 is Jan I. */
  firstTurn: turn,
  lastTurn: turn,
  /** The side that starts with it. */
  initiative: sideSchema,
  /** The wind that each sea area starts with. */
  winds: byAreaSchema(idSchema),
  /** Null for both charts; else one sea area, with hexes of another counted as part of one of its zones (24.1). */
  waters: z.strictObject({ area: areaSchema, annexed: z.array(hexSchema).max(50), zone: idSchema }).nullable(),
  /** The activation chits in the cup (6.1). */
  chits: ids(60),
  /** The rules that a short scenario may leave out (24.2). */
  rules: z.strictObject({
    manpower: z.boolean(),
    admiraltyEvents: z.boolean(),
    randomEvents: z.boolean(),
    conseil: z.boolean(),
    hurricanes: z.boolean(),
    splittingLimits: z.boolean(),
    blockadeLimits: z.boolean(),
    directives: z.boolean(),
    invasions: z.boolean(),
  }),
  /** The opening forces and the reinforcements. */
  forces: z.array(forceSchema).max(200),
  /** The Spanish ships that must be manned `first`, and those that wait on them (5.2.2). */
  manningOrder: z.strictObject({ first: ids(100), later: ids(100) }),
  /** Replacement admirals who may be called on (8.1). */
  reserve: ids(40),
  /** The British frigates, and how many may start in the Mediterranean (3.0). */
  frigates: z.strictObject({ count: wholeSchema(0, 30), mediterranean: wholeSchema(0, 30) }),
  /** The Expeditions and the Transport in use, each with its space on their track. */
  convoys: z.array(z.strictObject({ id: idSchema, step: wholeSchema(0, 19) })).max(10),
  /** Whether the Spanish Gold is in play (7.3). */
  gold: z.boolean(),
  /** Null to count victory points (23.1); else the Allies must achieve some of these goals (24.3). */
  goals: z.strictObject({ needed: wholeSchema(1, 10), list: z.array(goalSchema).min(1).max(10) }).nullable(),
});

/** A scenario. */
export interface Scenario extends DeepReadonly<z.infer<typeof scenarioSchema>> {}
/** Ships and admirals that enter play together. */
export type Force = Scenario['forces'][number];
