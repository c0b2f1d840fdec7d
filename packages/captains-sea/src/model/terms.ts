import { named, wholeSchema } from '@age-of-sail/core/authoring';
import * as z from 'zod';

/** A seat at the table, named after its usual side. */
export const playerSchema = named('seat', z.enum(['american', 'british', 'french']));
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

/** A compass point: 1 is north, and they run clockwise to 8 (1.3). */
export const headingSchema = named('heading', wholeSchema(1, 8));
/** The number of impulses in a turn (1.4). */
export const IMPULSES = 12;
/** An impulse of the turn (1.4). */
export const impulseSchema = wholeSchema(1, IMPULSES);

/** The eight wind positions (1.2). */
export const windPositionSchema = named('windPosition', z.enum(['A', 'B', 'C', 'D', 'E', 'F', 'G', 'H']));
/** A wind position: A and B broad reaching, C running, D and E beam reaching, F and G beating, H in irons (1.2). */
export type WindPosition = z.infer<typeof windPositionSchema>;

/** Crew quality (3.3). */
export const qualitySchema = z.enum(['green', 'average', 'crack']);
/** Crew quality (3.3). */
export type Quality = z.infer<typeof qualitySchema>;

/** The morale track, from the top down (3.4). */
export const MORALE_TRACK = ['handy', 'fair', 'unfit', 'strikeCheck'] as const;
/** A box of the morale track (3.4). */
export const moraleSchema = named('morale', z.enum(MORALE_TRACK));
/** A box of the morale track (3.4). */
export type Morale = z.infer<typeof moraleSchema>;

/** The sail that a ship carries (3.6). */
export const sailSchema = named('sail', z.enum(['fighting', 'medium']));

/** One side of a ship. */
export const batterySchema = named('battery', z.enum(['port', 'starboard']));
/** One side of a ship. */
export type Battery = z.infer<typeof batterySchema>;
/** Both sides of a ship. */
export const BATTERIES = batterySchema.options;
/** The other side of the ship. */
export const otherBattery = (battery: Battery): Battery => (battery === 'port' ? 'starboard' : 'port');

/** One end of a ship. */
export const endSchema = named('end', z.enum(['bow', 'stern']));
/** One end of a ship. */
export type End = z.infer<typeof endSchema>;
/** Both ends of a ship. */
export const ENDS = endSchema.options;

/** The four broadside sections (3.10). */
export const SECTIONS = ['portFore', 'portAft', 'starboardFore', 'starboardAft'] as const;
/** A broadside section (3.10). */
export const sectionSchema = named('track', z.enum(SECTIONS));
/** A broadside section (3.10). */
export type Section = z.infer<typeof sectionSchema>;
/** The two sections along each side, and the two at each end. */
export const SECTIONS_OF = {
  port: ['portFore', 'portAft'],
  starboard: ['starboardFore', 'starboardAft'],
  bow: ['portFore', 'starboardFore'],
  stern: ['portAft', 'starboardAft'],
} as const;

/** The kinds of shot (2.0). */
export const shotSchema = named('shot', z.enum(['round', 'chain', 'double']));
/** A kind of shot (2.0). */
export type Shot = z.infer<typeof shotSchema>;
/** Every kind of shot (2.0). */
export const SHOTS = shotSchema.options;

/** High at the rigging, or low at the hull (11.4.2). */
export const aimSchema = z.enum(['high', 'low']);
/** High at the rigging, or low at the hull (11.4.2). */
export type Aim = z.infer<typeof aimSchema>;

/** What changes the hits that the table gives (11.4.9, 11.8). */
export const adjustmentsSchema = z.strictObject({
  /** Whether the target's fighting sail halves the rigging hits (11.4.9). */
  isHalved: z.boolean(),
  /** How chain shot was aimed, if it was fired (11.4.9). */
  chain: aimSchema.nullable(),
  /** Whether a stern rake adds half to the hull hits (11.8). */
  isRake: z.boolean(),
});

/** What changes the hits that the table gives. */
export type Adjustments = z.infer<typeof adjustmentsSchema>;

/** The tasks that crew can be given (5.1). Points with no task stand by for melee. */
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
/** A crew task (5.1). */
export const taskSchema = named('task', z.enum(TASKS));
/** A crew task (5.1). */
export type Task = z.infer<typeof taskSchema>;
/** The task that mans each section's guns (5.1.5). */
export const GUNS_OF = {
  portFore: 'portForeGuns',
  portAft: 'portAftGuns',
  starboardFore: 'starboardForeGuns',
  starboardAft: 'starboardAftGuns',
} as const;
/** The task that repairs each track (5.1.3, 5.1.4). */
export const REPAIR_OF = {
  rigging: 'riggingRepair',
  portFore: 'portForeRepair',
  portAft: 'portAftRepair',
  starboardFore: 'starboardForeRepair',
  starboardAft: 'starboardAftRepair',
} as const;
/** A track that can be repaired (17.2). */
export const trackSchema = named('track', z.enum(['rigging', ...SECTIONS]));
/** A track that can be repaired (17.2). */
export type Track = z.infer<typeof trackSchema>;

/** The maneuvers of the control panel (9.1). Straining goes with one of them. */
export const maneuverSchema = named('maneuver', z.enum(['advance', 'wearPort', 'wearStarboard', 'backSail', 'tack']));
/** A maneuver of the control panel (9.1). */
export type Maneuver = z.infer<typeof maneuverSchema>;
/** Every maneuver (9.1). */
export const MANEUVERS = maneuverSchema.options;

/** The count of turns with the initiative, and of even rounds of melee, stops here. */
export const LONGEST_RUN = 100;

/** The most ships that one side may have (21.0). */
export const MAX_SHIPS_A_SIDE = 3;

/** The rolls that bridge cards can change (1.7.3): all but those of the bidding, which come before the deal. */
const ROLL_KINDS = [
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
  'chaser',
] as const;
/** A roll that bridge cards can change (1.7.3). */
export const rollKindSchema = named('roll', z.enum(ROLL_KINDS));
/** A roll that bridge cards can change (1.7.3). */
export type RollKind = z.infer<typeof rollKindSchema>;

/** The most boxes on a rigging or crew track. */
export const MAX_TRACK = 40;
/** The most boxes in a broadside section. */
export const MAX_BOXES = 10;
/** The most dice in one roll, above anything that a valid pack can call for. */
export const MAX_DICE = 2000;
/** The most victory points that can be bid: more than a duel is worth, and few enough to offer for both sides (19.0). */
export const MAX_BID = 200;

/** A ship, by the id of her ship card. */
export const shipId = named('ship');
/** A bridge card, by its id. */
export const cardId = named('card');
/** The text of a bridge card, by the card's id. */
export const cardTextId = named('cardText');
/** A number of things. */
export const countSchema = wholeSchema(0, 100_000);
/** A number of crew points. */
export const pointsSchema = wholeSchema(0, MAX_TRACK);
/** The sections that fire together: one, or both of a side. */
export const sectionsSchema = z.array(sectionSchema).min(1).max(2);

/** A square: x runs east and y north from the compass rose at the centre of the map. */
export const squareSchema = z.strictObject({
  /** Squares east of the centre. */
  x: wholeSchema(-100, 100),
  /** Squares north of the centre. */
  y: wholeSchema(-100, 100),
});

/** What a side's hits are multiplied by (19.0). */
export const multiplierSchema = z.number().min(0.5).max(200).multipleOf(0.5);
/** A side's bonus victory points (19.0). */
export const bonusSchema = wholeSchema(0, 1000);

/** A fraction, rounded up as all are (1.9). */
export const divided = (amount: number, by: number): number => Math.ceil(amount / by);
