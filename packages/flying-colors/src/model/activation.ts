// The progress of the ship that is acting (3.5, 3.6).

import type { DeepReadonly } from '@age-of-sail/core';
import { idSchema, wholeSchema } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { courseSchema } from './cards.js';
import { broadsideSchema, endSchema, headingSchema } from './compass.js';
import { hexField, MOST_SHIPS, shipIds } from './ids.js';
import { blowSchema, gunsSchema } from './shots.js';

/** A bow hex and a heading. */
export const poseSchema = z.strictObject({
  /** The hex of her bow. */
  bow: hexField,
  /** The direction that she points in. */
  heading: headingSchema,
});

/** The ways in which a ship changes her position. */
export const motionSchema = z.enum([
  'ahead',
  'wear',
  'sideSlip',
  'backSails',
  'rowAstern',
  'rowRound',
  'tack',
  'sternway',
  'swing',
  'drift',
  'putBack',
  'castOff',
  'deploy',
]);

const doneSchema = z.enum([
  'oars',
  'speedBonus',
  'halved',
  'slipped',
  'midTack',
  'swing',
  'mustFall',
  'sail',
  'helm',
  'guns',
  'bowChaser',
  'sternChaser',
  'grapple',
  'disengage',
  'topmen',
]);

/** What is left of a ship's move. */
const waySchema = z.strictObject({
  /** The movement points that she has yet to spend. */
  left: wholeSchema(0, 30),
  /** How many of them may go on backing her sails (3.6.10). */
  backingLeft: wholeSchema(0, 15),
  /** The points that she has spent since she last turned (3.6.5). */
  sinceTurn: wholeSchema(0, 30),
  /** Whether she has turned in this hex. */
  turnedHere: z.boolean(),
  /** Whether she has backed her sails in this hex. */
  backedHere: z.boolean(),
  /** Under card manoeuvres: no turn is allowed, or a turn to that side is owed. */
  course: courseSchema.nullable(),
});

/** The activation of one ship. */
export const activationSchema = z.strictObject({
  /** The ship that is acting. */
  ship: idSchema,
  /** How far she has got: `ready` before she moves, `stopped` when she may only fire, and `done` when not even that. */
  stage: z.enum(['ready', 'sailing', 'tacking', 'sternway', 'anchoring', 'swinging', 'stopped', 'done']),
  /** She is out of command, and has not passed a check (3.5.1). */
  failedCheck: z.boolean(),
  /** Whether she failed her check next to an enemy, which frees her to fire (3.5.1). */
  startedAdjacent: z.boolean(),
  /** Whether she began fouled or grappled, and so may try to get clear (3.6.18). */
  startedLinked: z.boolean(),
  /** One for every 3 rigging hits that she had when she was activated (3.7.11). */
  riggingPenalty: wholeSchema(0, 5),
  /** The movement points that she was given (3.6.2). */
  allowance: wholeSchema(0, 30),
  /** What is left of her move. */
  way: waySchema,
  /** What cards have added to her movement points (4.8.2). */
  speedChange: wholeSchema(-3, 3),
  /** The courses from which she has yet to choose, and the rolls that she may make for another. */
  helm: z
    .strictObject({
      /** The courses that are open to her. */
      arrows: z.array(courseSchema).min(1).max(3),
      /** How many rolls she may still make for another. */
      rolls: wholeSchema(0, 2),
    })
    .nullable(),
  /** What she has done or declared. */
  doneSoFar: z.array(doneSchema).max(20),
  /** The commanders who have tried to leave her. */
  transfers: z.array(idSchema).max(2 * MOST_SHIPS),
  /** Where she last overlapped no ship, and is put back after a collision (3.6.11). */
  lastClear: poseSchema,
  /** The first ship that she has entered since she was last clear. */
  entered: idSchema.nullable(),
  /** The ships that she overlaps, and on which side and end of each she counts as being. */
  crossings: z
    .array(
      z.strictObject({
        /** The ship that she overlaps. */
        ship: idSchema,
        /** Whether the two keels are parallel (3.6.14). */
        along: z.boolean(),
        /** The side of the other ship that she is on. */
        broadside: broadsideSchema,
        /** The end of the other ship that she is at. */
        end: endSchema,
      }),
    )
    .max(9),
  /** The ships that she has raked, and whose rake line she has not left since (3.7.7). */
  raked: shipIds,
  /** Out-of-command enemies that failed their check to fire at her (4.5). */
  balked: shipIds,
  /** The unanswered shots that she has called off since she last moved (3.7.7). */
  calledOff: z
    .array(
      z.strictObject({
        /** The ship that it was declared against. */
        target: idSchema,
        /** The guns that it was declared with. */
        guns: gunsSchema,
      }),
    )
    .max(8 * MOST_SHIPS),
  /** The ship that she is trying to grapple (3.6.16). */
  grappling: idSchema.nullable(),
  /** Hits that wait for the other half of a simultaneous exchange. */
  held: z.array(blowSchema).max(9),
});

/** The activation of one ship. */
export type Activation = DeepReadonly<z.infer<typeof activationSchema>>;
/** Something that a ship has done or declared in her activation. */
export type Done = z.infer<typeof doneSchema>;
/** Where the mover counts as being on a ship that she overlaps. */
export type Crossing = Activation['crossings'][number];
/** A way of changing position. */
export type Motion = z.infer<typeof motionSchema>;
