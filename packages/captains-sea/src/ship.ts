import type { DeepReadonly } from '@age-of-sail/core';
import { type Editable, idSchema, wholeSchema } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { MAX_BOXES, MAX_TRACK } from './pack/schema.js';
import { squareSchema } from './scenarios/schema.js';
import {
  batterySchema,
  endSchema,
  headingSchema,
  IMPULSES,
  impulseSchema,
  MAX_SHIPS_A_SIDE,
  maneuverSchema,
  moraleSchema,
  qualitySchema,
  sailSchema,
  sectionSchema,
  shotSchema,
  sideSchema,
  taskSchema,
} from './terms.js';

/** §9.1.5 The number on a Strain block. */
export const strainSchema = z.literal([1, 2]);

/** §3.10.2 A section's load marker. */
const loadSchema = z.strictObject({
  stage: z.enum(['empty', 'loading', 'loaded']),
  /** `null` when empty, or in a view when the marker is face down. */
  shot: shotSchema.nullable(),
  /** §11.7 The impulse box that holds the marker while loading. */
  due: impulseSchema.nullable(),
  /** §10.0 The marker has come up with crew at the guns, so both sides know it. */
  faceUp: z.boolean(),
});

/** §9.2 How a ship lies against an enemy in her square: the battery that bears, if any, and the end that it rakes. */
const closeActionSchema = z.strictObject({
  enemy: idSchema,
  battery: batterySchema.nullable(),
  rake: endSchema.nullable(),
});

/** §5.0 The crew points at each task. */
export const tasksSchema = z.record(taskSchema, wholeSchema(0, MAX_BOXES));
/** A number of hull boxes for each section. */
export const hullSchema = z.record(sectionSchema, wholeSchema(0, MAX_BOXES));

/** §3.0 A ship's display and her counter on the map. */
export const shipSchema = z.strictObject({
  /** The id of her ship card. */
  id: idSchema,
  /** Her place in `sides`. */
  side: sideSchema,
  /** §18.0 `null` while she is in action. */
  fate: z.enum(['struck', 'captured']).nullable(),
  ...squareSchema.shape,
  /** §1.3 1 is north, and they run clockwise. */
  heading: headingSchema,
  /** §3.3 Her crew's quality. */
  quality: qualitySchema,
  /** §3.4 Her crew's morale. */
  morale: moraleSchema,
  /** §3.6 The sail that she carries. */
  sail: sailSchema,
  /** §3.8 Undamaged boxes; 0 is Strike Check. */
  rigging: wholeSchema(0, MAX_TRACK),
  /** §3.9 Crew points; 0 is Strike Check. */
  crew: wholeSchema(0, MAX_TRACK),
  /** §3.10.1 Undamaged boxes in each section. */
  hull: hullSchema,
  /** §5.0 The crew points at each task. */
  tasks: tasksSchema,
  /** §3.10.2 Each section's load marker. */
  loads: z.record(sectionSchema, loadSchema),
  /** §11.9 The impulse box that holds each chaser's load marker; `null` when it is loaded. */
  chasersDue: z.record(endSchema, impulseSchema.nullable()),
  onFire: z.boolean(),
  /** §7.0 This turn's speed. */
  speed: wholeSchema(0, IMPULSES),
  /** §7.0 The impulses that still hold her Activate markers. */
  activations: z.array(impulseSchema).max(IMPULSES),
  /** §9.1 The maneuver under way. In the other side's view, only `paid` is known until it is complete. */
  plot: z
    .strictObject({
      maneuver: maneuverSchema.nullable(),
      cost: wholeSchema(1, IMPULSES).nullable(),
      paid: wholeSchema(0, IMPULSES),
    })
    .nullable(),
  /** §9.1.5 She will make the bonus move. In the other side's view, the block is `null` until then. */
  strain: z.strictObject({ block: strainSchema.nullable(), faceUp: z.boolean() }).nullable(),
  /** §9.1 She has turned in this square, and may not wear. */
  noWear: z.boolean(),
  /** §9.1 Her last maneuver was Back Sail. */
  noBackSail: z.boolean(),
  /** §9.1.4 While in irons: the way that she was turning, if she was tacking, and her repeated rolls so far. */
  irons: z.strictObject({ turning: batterySchema.nullable(), repeats: wholeSchema(0, 99) }).nullable(),
  /** §9.2 How she lies against an enemy in her square: the battery that bears, if any, and the end that it rakes. */
  closeAction: closeActionSchema.nullable(),
  /** §9.2, §21.0 The same for any further enemies in her square. */
  alsoClose: z.array(closeActionSchema).max(MAX_SHIPS_A_SIDE - 1),
  /** §12.0 Grappled to the enemy of `closeAction` or, §17.5, slowed for a turn by cutting free. */
  grapple: z.enum(['grappled', 'disengaged']).nullable(),
  /** §1.7.1 This and `hitThisTurn` are conditions of Play Now cards. */
  firedThisTurn: z.boolean(),
  hitThisTurn: z.boolean(),
});

/** §3.0 A ship's display and her counter on the map. */
export type Ship = DeepReadonly<z.infer<typeof shipSchema>>;
/** §3.10.2 A section's load marker. */
export type Load = Ship['loads']['portFore'];
/** §5.0 The crew points at each task. */
export type Tasks = Ship['tasks'];
/** §9.2 How a ship lies against one enemy in her square. */
export type CloseAction = Ship['alsoClose'][number];
/** A number of hull boxes for each section. */
export type Hull = Ship['hull'];

/** A copy of her display. Ships are copied at almost every step, and a spread of so many fields is far slower. */
export const copyOf = (ship: Ship): Editable<Ship> => ({
  id: ship.id,
  side: ship.side,
  fate: ship.fate,
  x: ship.x,
  y: ship.y,
  heading: ship.heading,
  quality: ship.quality,
  morale: ship.morale,
  sail: ship.sail,
  rigging: ship.rigging,
  crew: ship.crew,
  hull: ship.hull,
  tasks: ship.tasks,
  loads: ship.loads,
  chasersDue: ship.chasersDue,
  onFire: ship.onFire,
  speed: ship.speed,
  activations: ship.activations,
  plot: ship.plot,
  strain: ship.strain,
  noWear: ship.noWear,
  noBackSail: ship.noBackSail,
  irons: ship.irons,
  closeAction: ship.closeAction,
  alsoClose: ship.alsoClose,
  grapple: ship.grapple,
  firedThisTurn: ship.firedThisTurn,
  hitThisTurn: ship.hitThisTurn,
});

/** A section with no load marker. */
export const EMPTY: Load = { stage: 'empty', shot: null, due: null, faceUp: false };

/** The most markers of a kind in a square, and the farthest that they drift. Play comes nowhere near it. */
export const MAX_SMOKE = 1000;
/** The most squares with smoke. */
export const MAX_SMOKE_SQUARES = 500;

/** §11.6 The smoke markers in one square. */
export const smokeSchema = z.strictObject({
  x: wholeSchema(-MAX_SMOKE, MAX_SMOKE),
  y: wholeSchema(-MAX_SMOKE, MAX_SMOKE),
  smoke2: wholeSchema(0, MAX_SMOKE),
  smoke1: wholeSchema(0, MAX_SMOKE),
});
/** §11.6 The smoke markers in one square. */
export type Smoke = DeepReadonly<z.infer<typeof smokeSchema>>;

/** What lies on the map. A state and a view are both one, so that rules and helpers share their predicates. */
export interface Board {
  readonly wind: number;
  readonly ships: readonly Ship[];
  readonly smoke: readonly Smoke[];
}

/** §18.0 She has neither struck nor been captured. */
export const inAction = (ship: Ship): boolean => ship.fate === null;
/** §12.0 She is held fast to an enemy. */
export const isGrappled = (ship: Ship): boolean => ship.grapple === 'grappled';
/** She is free to move and turn. */
export const isUnderWay = (ship: Ship): boolean => ship.fate === null && ship.grapple !== 'grappled';
/** §3.8 Her rigging marker is in Strike Check. */
export const isDismasted = (ship: Ship): boolean => ship.rigging === 0;

/** The enemies of a ship that are still in action. */
export const enemiesOf = (board: Board, ship: Ship): Ship[] =>
  board.ships.filter((other) => other.side !== ship.side && inAction(other));

/** §9.2 How she lies against each enemy in her square. */
export const closeActionsOf = ({ closeAction, alsoClose }: Ship): readonly CloseAction[] =>
  closeAction ? [closeAction, ...alsoClose] : alsoClose;

/** §9.2 How she lies against one enemy, if they share a square. */
export const closeActionWith = (ship: Ship, id: string): CloseAction | undefined =>
  closeActionsOf(ship).find(({ enemy }) => enemy === id);
