import type { DeepReadonly } from '@age-of-sail/core';
import { idSchema, wholeSchema } from '@age-of-sail/core/authoring';
import * as z from 'zod';

/** A list of ids, no longer than any pack allows. */
export const idsSchema = z.array(idSchema).max(2000);
/** A small whole number. */
export const countSchema = wholeSchema(0, 10_000);

/** A ship in play, with the leader aboard her (6.4). */
export const shipSchema = z.strictObject({
  id: idSchema,
  damage: wholeSchema(0, 1000),
  leader: idSchema.nullable(),
});
/** A ship in play, with the leader aboard her. Her printed values are in the pack. */
export interface Ship extends DeepReadonly<z.infer<typeof shipSchema>> {}
/** Ships in their order of battle (5.3). */
export const lineSchema = z.array(shipSchema).max(2000);

/** A ship in no squadron. She has no port while she is new, or falling back from a battle. */
const reserveShipSchema = shipSchema.extend({ port: idSchema.nullable() });
/** A ship in no squadron. */
export type ReserveShip = DeepReadonly<z.infer<typeof reserveShipSchema>>;

const squadronSchema = z.strictObject({
  /** The name on the marker's face (3.42). */
  id: idSchema,
  /** The number by which the opponent knows the marker this year; 0 until it is on the map. */
  token: countSchema,
  /** Set while it is in port. */
  port: idSchema.nullable(),
  /** Set while it is at sea. */
  area: idSchema.nullable(),
  /** In order of battle; none in a decoy. */
  ships: lineSchema,
  /** Whether it has had its move this year. */
  moved: z.boolean(),
  /** Whether it has gone on station (11.A1). */
  onStation: z.boolean(),
  /** Long Voyage markers. */
  voyages: wholeSchema(0, 3),
});
/** A squadron as its owner knows it. */
export interface Squadron extends DeepReadonly<z.infer<typeof squadronSchema>> {}

/** All that one side has in play. */
export const forcesSchema = z.strictObject({
  squadrons: z.array(squadronSchema).max(100),
  reserve: z.array(reserveShipSchema).max(2000),
  /** Leaders aboard no ship. */
  ashore: idsSchema,
  /** Ships that began the year in a neutral port (6.22). */
  beganNeutral: idsSchema,
  /** Ships that have left their port this year; kept only under 11.D. */
  sailed: idsSchema,
  /** Ships that stand for prizes, for this year only (11.L). */
  extras: idsSchema,
});
/** All that one side has in play. */
export interface Forces extends DeepReadonly<z.infer<typeof forcesSchema>> {}

/** A side with nothing in play. */
export const NO_FORCES: Forces = { squadrons: [], reserve: [], ashore: [], beganNeutral: [], sailed: [], extras: [] };
