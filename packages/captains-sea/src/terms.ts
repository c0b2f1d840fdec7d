import { wholeSchema } from '@age-of-sail/core/authoring';
import * as z from 'zod';

/** A seat at the table, named after its usual side. */
export const playerSchema = z.enum(['american', 'british', 'french']);
/** A seat at the table, named after its usual side. */
export type Player = z.infer<typeof playerSchema>;

/** A side, by its place in the scenario's list of sides. */
export const sideSchema = z.literal([0, 1]);
/** A side, by its place in the scenario's list of sides. */
export type Side = z.infer<typeof sideSchema>;
/** Both sides, in the scenario's order. */
export const SIDES = [0, 1] as const;
/** The opposing side. */
export const otherSide = (side: Side): Side => (side === 0 ? 1 : 0);

/** §1.3 A compass point: 1 is north, and they run clockwise to 8. */
export const headingSchema = wholeSchema(1, 8);
/** §1.4 The number of impulses in a turn. */
export const IMPULSES = 12;
/** §1.4 An impulse of the turn. */
export const impulseSchema = wholeSchema(1, IMPULSES);

/** §1.2 The eight wind positions. */
export const positionSchema = z.enum(['A', 'B', 'C', 'D', 'E', 'F', 'G', 'H']);
/** §1.2 A wind position: A and B broad reaching, C running, D and E beam reaching, F and G beating, H in irons. */
export type WindPosition = z.infer<typeof positionSchema>;

/** §3.3 Crew quality. */
export const qualitySchema = z.enum(['green', 'average', 'crack']);
/** §3.3 Crew quality. */
export type Quality = z.infer<typeof qualitySchema>;

/** §3.4 The morale track, from the top down. */
export const MORALE_TRACK = ['handy', 'fair', 'unfit', 'strikeCheck'] as const;
/** §3.4 A box of the morale track. */
export const moraleSchema = z.enum(MORALE_TRACK);
/** §3.4 A box of the morale track. */
export type Morale = z.infer<typeof moraleSchema>;

/** §3.6 The sail that a ship carries. */
export const sailSchema = z.enum(['fighting', 'medium']);

/** One side of a ship. */
export const batterySchema = z.enum(['port', 'starboard']);
/** One side of a ship. */
export type Battery = z.infer<typeof batterySchema>;
/** Both sides of a ship. */
export const BATTERIES = batterySchema.options;
/** The other side of the ship. */
export const otherBattery = (battery: Battery): Battery => (battery === 'port' ? 'starboard' : 'port');

/** One end of a ship. */
export const endSchema = z.enum(['bow', 'stern']);
/** One end of a ship. */
export type End = z.infer<typeof endSchema>;
/** Both ends of a ship. */
export const ENDS = endSchema.options;

/** §3.10 The four broadside sections. */
export const SECTIONS = ['portFore', 'portAft', 'starboardFore', 'starboardAft'] as const;
/** §3.10 A broadside section. */
export const sectionSchema = z.enum(SECTIONS);
/** §3.10 A broadside section. */
export type Section = z.infer<typeof sectionSchema>;
/** The two sections along each side, and the two at each end. */
export const SECTIONS_OF = {
  port: ['portFore', 'portAft'],
  starboard: ['starboardFore', 'starboardAft'],
  bow: ['portFore', 'starboardFore'],
  stern: ['portAft', 'starboardAft'],
} as const;

/** §2.0 The kinds of shot. */
export const shotSchema = z.enum(['round', 'chain', 'double']);
/** §2.0 A kind of shot. */
export type Shot = z.infer<typeof shotSchema>;
/** §2.0 Every kind of shot. */
export const SHOTS = shotSchema.options;

/** §11.4.2 High at the rigging, or low at the hull. */
export const aimSchema = z.enum(['high', 'low']);
/** §11.4.2 High at the rigging, or low at the hull. */
export type Aim = z.infer<typeof aimSchema>;

/** §5.1 The tasks that crew can be given. Points with no task stand by for melee. */
export const TASKS = [
  'portForeGuns',
  'portAftGuns',
  'starboardForeGuns',
  'starboardAftGuns',
  'sailing',
  'riggingChange',
  'riggingRepair',
  'portForeRepair',
  'portAftRepair',
  'starboardForeRepair',
  'starboardAftRepair',
] as const;
/** §5.1 A crew task. */
export const taskSchema = z.enum(TASKS);
/** §5.1 A crew task. */
export type Task = z.infer<typeof taskSchema>;
/** §5.1.5 The task that mans each section's guns. */
export const GUNS_OF = {
  portFore: 'portForeGuns',
  portAft: 'portAftGuns',
  starboardFore: 'starboardForeGuns',
  starboardAft: 'starboardAftGuns',
} as const;
/** §5.1.3, §5.1.4 The task that repairs each track. */
export const REPAIR_OF = {
  rigging: 'riggingRepair',
  portFore: 'portForeRepair',
  portAft: 'portAftRepair',
  starboardFore: 'starboardForeRepair',
  starboardAft: 'starboardAftRepair',
} as const;
/** §17.2 A track that can be repaired. */
export const trackSchema = z.enum(['rigging', ...SECTIONS]);
/** §17.2 A track that can be repaired. */
export type Track = z.infer<typeof trackSchema>;

/** §9.1 The maneuvers of the control panel. Straining goes with one of them. */
export const maneuverSchema = z.enum(['advance', 'wearPort', 'wearStarboard', 'backSail', 'tack']);
/** §9.1 A maneuver of the control panel. */
export type Maneuver = z.infer<typeof maneuverSchema>;
/** §9.1 Every maneuver. */
export const MANEUVERS = maneuverSchema.options;

/** §1.7.3 The rolls that bridge cards can change. */
export const rollKindSchema = z.enum([
  'initiative',
  'hullBonus',
  'tack',
  'attack',
  'defense',
  'damage',
  'doubleShot',
  'morale',
  'fireAboard',
  'grapple',
  'melee',
  'strain',
  'fireFighting',
  'repair',
  'ruinedSections',
  'strike',
  'sailChange',
  'disengage',
]);
/** §1.7.3 A roll that bridge cards can change. */
export type RollKind = z.infer<typeof rollKindSchema>;

/** The count of turns with the initiative, and of even rounds of melee, stops here. */
export const LONGEST_RUN = 100;

/** §21.0 The most ships that one side may have. */
export const MAX_SHIPS_A_SIDE = 3;
