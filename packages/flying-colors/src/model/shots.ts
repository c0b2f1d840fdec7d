// Guns, shots and hits (3.7).

import type { DeepReadonly } from '@age-of-sail/core';
import { idSchema, modifierSchema, named, phrase, wholeSchema } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import type { Broadside } from './compass.js';

/** The guns that fire one shot. */
export const gunsSchema = named('guns', z.enum(['port', 'starboard', 'bowChaser', 'sternChaser']));

/** What a shot is aimed at. */
export const aimSchema = named('aim', z.enum(['hull', 'rigging']));

/** Hits of each kind. */
export const hitsSchema = phrase(
  'hits',
  z.strictObject({
    /** Hits on the hull. */
    hull: wholeSchema(0, 999),
    /** Hits on the rigging. */
    rigging: wholeSchema(0, 999),
    /** Hits on the marines. */
    marines: wholeSchema(0, 999),
  }),
);

/** Hits that have been rolled and are yet to be marked. */
export const blowSchema = z.strictObject({
  /** The ship that was hit. */
  ship: idSchema,
  /** The ship that fired, if one did. */
  by: idSchema.nullable(),
  /** What did it. A house rule's hits are an `effect`. */
  cause: z.enum(['broadside', 'chaser', 'criticalHit', 'burstGun', 'fire', 'melee', 'effect']),
  /** How many of each kind. */
  hits: hitsSchema,
  /** Whether the result calls for a roll for fire (3.7.11). */
  mayIgnite: z.boolean(),
  /** What a Critical Hit would roll against. */
  shot: z
    .strictObject({
      /** The shot's firepower. */
      firepower: wholeSchema(-99, 199),
      /** The table that it was read on. */
      aim: aimSchema,
      /** All the hits in the cell that was read. */
      printed: wholeSchema(0, 99),
    })
    .nullable(),
});

/** How a shot's firepower was reached (3.7.7 step 7). `base` and `total` are `null` if it can have no effect. */
export const firepowerSchema = z.strictObject({
  /** Rows down the firepower table. */
  shifts: z.array(modifierSchema),
  /** The row that is read; `null` if the shifts leave the table. */
  row: z.string().nullable(),
  /** The table's value at that range. */
  base: z.int().nullable(),
  /** What is added to the table's value. */
  modifiers: z.array(modifierSchema),
  /** The firepower with which the hit table is read. */
  total: z.int().nullable(),
});

/** The guns of a refused shot. Typed as text, so that a refusal may leave them to its action. */
export const refusedGuns: z.ZodType<string> = gunsSchema;

/** The guns that fire one shot. */
export type Guns = z.infer<typeof gunsSchema>;
/** What a shot is aimed at. */
export type Aim = z.infer<typeof aimSchema>;
/** Hits of each kind. */
export type Hits = Readonly<z.infer<typeof hitsSchema>>;
/** Hits that have been rolled and are yet to be marked. */
export type Blow = DeepReadonly<z.infer<typeof blowSchema>>;
/** How a shot's firepower was reached. `total` is `null` if it can have no effect. */
export type Firepower = DeepReadonly<z.infer<typeof firepowerSchema>>;

/** A shot by ids. */
export interface Shot {
  /** The firer. */
  readonly ship: string;
  /** The ship fired at. */
  readonly target: string;
  /** The guns used. */
  readonly guns: Guns;
}

/** Whether the guns are a broadside, and no chase gun. */
export const isBroadside = (guns: Guns): guns is Broadside => guns === 'port' || guns === 'starboard';

/** Whether a firepower is that of a shot at point-blank range (3.7.9). */
export const isPointBlank = (firepower: { readonly modifiers: readonly { readonly id: string }[] } | null): boolean =>
  firepower?.modifiers.some(({ id }) => id === 'modifier.pointBlank') ?? false;

/** No hits at all. */
export const NO_HITS: Hits = { hull: 0, rigging: 0, marines: 0 };

/** How many hits there are of all kinds. */
export const totalOf = ({ hull, rigging, marines }: Hits): number => hull + rigging + marines;
