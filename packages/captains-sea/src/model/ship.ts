import type { DeepReadonly } from '@age-of-sail/core';
import { type Editable, wholeSchema } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import {
  batterySchema,
  endSchema,
  headingSchema,
  IMPULSES,
  impulseSchema,
  MAX_BOXES,
  MAX_SHIPS_A_SIDE,
  MAX_TRACK,
  maneuverSchema,
  moraleSchema,
  qualitySchema,
  sailSchema,
  sectionSchema,
  shipId,
  shotSchema,
  sideSchema,
  squareSchema,
  taskSchema,
} from './terms.js';

/** The number on a Strain block (9.1.5). */
export const strainSchema = z.literal([1, 2]);

/** A section's load marker (3.10.2). */
const loadSchema = z.strictObject({
  /** Whether the section has no marker, one on the impulse track, or one ready to fire. */
  stage: z.enum(['empty', 'loading', 'loaded']),
  /** `null` when empty, or in a view when the marker is face down. */
  shot: shotSchema.nullable(),
  /** The impulse box that holds the marker while loading (11.7). */
  due: impulseSchema.nullable(),
  /** The marker has come up with crew at the guns, so both sides know it (10.0). */
  faceUp: z.boolean(),
});

/** How a ship lies against an enemy in her square: the battery that bears, if any, and the end that it rakes (9.2). */
const closeActionSchema = z.strictObject({
  /** The enemy in her square. */
  enemy: shipId,
  /** Her side that faces that enemy; `null` if she is being raked. */
  battery: batterySchema.nullable(),
  /** The end of that enemy that she rakes, if they cross (9.2.2). */
  rake: endSchema.nullable(),
});

/** The crew points at each task (5.0). */
export const tasksSchema = z.record(taskSchema, wholeSchema(0, MAX_BOXES));
/** A number of hull boxes for each section. */
export const hullSchema = z.record(sectionSchema, wholeSchema(0, MAX_BOXES));

/** A ship's display and her counter on the map (3.0). */
export const shipSchema = z.strictObject({
  /** The id of her ship card. */
  id: shipId,
  /** Her place in `sides`. */
  side: sideSchema,
  /** `null` while she is in action. A ship with a fate has left the map (18.0). */
  fate: z.enum(['struck', 'captured']).nullable(),
  ...squareSchema.shape,
  /** Her heading: 1 is north, and they run clockwise (1.3). */
  heading: headingSchema,
  /** Her crew's quality (3.3). */
  quality: qualitySchema,
  /** Her crew's morale (3.4). */
  morale: moraleSchema,
  /** The sail that she carries (3.6). */
  sail: sailSchema,
  /** Undamaged boxes; 0 is Strike Check (3.8). */
  rigging: wholeSchema(0, MAX_TRACK),
  /** Crew points; 0 is Strike Check (3.9). */
  crew: wholeSchema(0, MAX_TRACK),
  /** Undamaged boxes in each section (3.10.1). */
  hull: hullSchema,
  /** The crew points at each task (5.0). */
  tasks: tasksSchema,
  /** Each section's load marker (3.10.2). */
  loads: z.record(sectionSchema, loadSchema),
  /** The impulse box that holds each chaser's load marker; `null` when it is loaded (11.9). */
  chasersDue: z.record(endSchema, impulseSchema.nullable()),
  /** Whether she is burning (11.5). */
  onFire: z.boolean(),
  /** This turn's speed (7.0). */
  speed: wholeSchema(0, IMPULSES),
  /** The impulses that still hold her Activate markers (7.0). */
  activations: z.array(impulseSchema).max(IMPULSES),
  /** The maneuver under way (9.1). In the other side's view, only `paid` is known until it is complete. */
  plot: z
    .strictObject({
      /** What she will do; `null` in a view in which it is hidden. */
      maneuver: maneuverSchema.nullable(),
      /** Its price in movement points; `null` in a view in which it is hidden. */
      cost: wholeSchema(1, IMPULSES).nullable(),
      /** The activations spent on it so far. */
      paid: wholeSchema(0, IMPULSES),
    })
    .nullable(),
  /** She will make the bonus move (9.1.5). In the other side's view, the block is `null` until then. */
  strain: z
    .strictObject({
      /** The number on her Strain block; `null` in a view in which it is hidden. */
      block: strainSchema.nullable(),
      /** Whether the block has been shown. */
      faceUp: z.boolean(),
    })
    .nullable(),
  /** She has turned in this square, and may not wear (9.1). */
  noWear: z.boolean(),
  /** Her last maneuver was Back Sail (9.1). */
  noBackSail: z.boolean(),
  /** While in irons: the way that she was turning, if she was tacking, and her repeated rolls so far (9.1.4). */
  irons: z
    .strictObject({
      /** The way that she was turning, if she was tacking. */
      turning: batterySchema.nullable(),
      /** How many times she has rolled to get out. */
      repeats: wholeSchema(0, 99),
    })
    .nullable(),
  /** How she lies against an enemy in her square: the battery that bears, if any, and the end that it rakes (9.2). */
  closeAction: closeActionSchema.nullable(),
  /** The same for any further enemies in her square (9.2, 21.0). */
  alsoClose: z.array(closeActionSchema).max(MAX_SHIPS_A_SIDE - 1),
  /** Grappled to the enemy of `closeAction` (12.0), or slowed for a turn by cutting free (17.5). */
  grapple: z.enum(['grappled', 'disengaged']).nullable(),
  /** Whether she has fired this turn, which some cards ask (1.7.1). */
  firedThisTurn: z.boolean(),
  /** Whether she has been hit this turn, which some cards ask (1.7.1). */
  hitThisTurn: z.boolean(),
});

/** A ship's display and her counter on the map (3.0). */
export type Ship = DeepReadonly<z.infer<typeof shipSchema>>;
/** A section's load marker (3.10.2). */
export type Load = Ship['loads']['portFore'];
/** The crew points at each task (5.0). */
export type Tasks = Ship['tasks'];
/** How a ship lies against one enemy in her square (9.2). */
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

/** The smoke markers in one square (11.6). */
export const smokeSchema = z.strictObject({
  /** Squares east of the centre. */
  x: wholeSchema(-MAX_SMOKE, MAX_SMOKE),
  /** Squares north of the centre. */
  y: wholeSchema(-MAX_SMOKE, MAX_SMOKE),
  /** How many Smoke 2 markers lie there. Each is worth two defense dice. */
  smoke2: wholeSchema(0, MAX_SMOKE),
  /** How many Smoke 1 markers lie there. Each is worth one defense die. */
  smoke1: wholeSchema(0, MAX_SMOKE),
});
/** The smoke markers in one square (11.6). */
export type Smoke = DeepReadonly<z.infer<typeof smokeSchema>>;

/** What lies on the map. A state and a view are both one, so that rules and queries share their predicates. */
export interface Board {
  readonly wind: number;
  readonly ships: readonly Ship[];
  readonly smoke: readonly Smoke[];
}

/** She has neither struck nor been captured (18.0). */
export const inAction = (ship: Ship): boolean => ship.fate === null;
/** She is held fast to an enemy (12.0). */
export const isGrappled = (ship: Ship): boolean => ship.grapple === 'grappled';
/** She is free to move and turn. */
export const isUnderWay = (ship: Ship): boolean => ship.fate === null && ship.grapple !== 'grappled';
/** Her rigging marker is in Strike Check (3.8). */
export const isDismasted = (ship: Ship): boolean => ship.rigging === 0;

/** The enemies of a ship that are still in action. */
export const enemiesOf = (board: Board, ship: Ship): Ship[] =>
  board.ships.filter((other) => other.side !== ship.side && inAction(other));

/** How she lies against each enemy in her square (9.2). */
export const closeActionsOf = ({ closeAction, alsoClose }: Ship): readonly CloseAction[] =>
  closeAction ? [closeAction, ...alsoClose] : alsoClose;

/** How she lies against one enemy, if they share a square (9.2). */
export const closeActionWith = (ship: Ship, id: string): CloseAction | undefined =>
  closeActionsOf(ship).find(({ enemy }) => enemy === id);
