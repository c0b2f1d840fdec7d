// The public parts of a position, which states and views share.
import { hexSchema } from '@age-of-sail/core';
import { idSchema, textSchema, wholeSchema } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { cardSchema, cardUseSchema } from './cards/uses.js';
import { cardEffectsSchema, commanderValuesSchema, counterValuesSchema, courseSchema } from './pack/pieces.js';
import { MOST_SHIPS, specialRulesSchema } from './scenarios/schema.js';
import { chartSchema } from './sea/chart.js';
import { broadsideSchema, endSchema, headingSchema } from './sea/compass.js';

/** A list of ids, as long as both fleets at most. */
export const idsSchema = z.array(idSchema).max(2 * MOST_SHIPS);
/** The guns that fire one shot. */
export const gunsSchema = z.enum(['port', 'starboard', 'bowChaser', 'sternChaser']);
/** What a shot is aimed at. */
export const aimSchema = z.enum(['hull', 'rigging']);
/** Hits of each kind. */
export const hitsSchema = z.strictObject({
  hull: wholeSchema(0, 999),
  rigging: wholeSchema(0, 999),
  marines: wholeSchema(0, 999),
});

const bothSides = z.strictObject({ port: z.boolean(), starboard: z.boolean() });

/** Where the counts of a ship's anchorings and swings stop. */
export const MOST_COUNTED = 9999;

/** A ship or a battery. */
export const shipSchema = z.strictObject({
  id: idSchema,
  name: textSchema,
  nation: idSchema,
  /** The side that holds her now. */
  side: idSchema,
  /** What is printed on her counter (2.2.1). */
  counter: counterValuesSchema.extend({
    kind: z.enum(['ship', 'shoreBattery', 'floatingBattery']),
    swivels: z.boolean(),
  }),
  /** Only those that are `afloat` or `awash` are on the map. A battery that stands is `afloat`. */
  status: z.enum(['undeployed', 'afloat', 'awash', 'sunk', 'left']),
  /** The hex of her bow. A large ship also fills the one behind. */
  bow: hexSchema,
  /** 1 is up the map, and they go clockwise. */
  heading: headingSchema,
  /** Whether her counter shows its back. */
  damaged: z.boolean(),
  /** Hits on the face that is showing. */
  hullHits: wholeSchema(0, 99),
  riggingHits: wholeSchema(0, 15),
  marineHits: wholeSchema(0, 20),
  fullSail: z.boolean(),
  onFire: z.boolean(),
  struck: z.boolean(),
  /** Whether she is a prize of the side that holds her. */
  captured: z.boolean(),
  /** She has been retaken, and not Damaged since, so the enemy scores nothing for her damage (3.9.1). */
  retaken: z.boolean(),
  aground: z.boolean(),
  /** `swung` is hexsides clockwise since she anchored. */
  anchor: z.strictObject({ end: endSchema, swung: wholeSchema(-MOST_COUNTED, MOST_COUNTED) }).nullable(),
  /** How often she has anchored (4.2). */
  anchorsUsed: wholeSchema(0, MOST_COUNTED),
  /** She slipped her anchor in irons, and has half her movement next time. */
  halfSpeed: z.boolean(),
  /** The ship that she has in tow (4.4). */
  tows: idSchema.nullable(),
  towedBy: idSchema.nullable(),
  /** The broadsides that she has fired this turn. */
  fired: bothSides,
  /** The broadsides that have been fired in this battle. */
  opened: bothSides,
  /** The small ships that have hurt her, and that she may therefore fire on (3.7.2). */
  provokedBy: idsSchema,
  /** The ship that leads her command this turn; `null` if she is out of command. */
  command: idSchema.nullable(),
  /** Whether she has been activated this turn. */
  activated: z.boolean(),
  /** What she has done this turn that a later rule asks about. */
  marks: z.array(z.enum(['rowed', 'castOff'])).max(9),
});

/** A commander. */
const commanderSchema = z.strictObject({
  id: idSchema,
  name: textSchema,
  side: idSchema,
  rank: wholeSchema(1, 3),
  admiral: z.boolean(),
  values: commanderValuesSchema,
  ship: idSchema,
  wounded: z.boolean(),
  lost: z.boolean(),
});

const nations = z.array(idSchema).max(2 * MOST_SHIPS);

/** One of the two sides. */
export const sideSchema = z.strictObject({
  id: idSchema,
  name: textSchema,
  /** The seat that plays it, which bidding may change. */
  seat: idSchema,
  /** The nation whose audacity stands for the whole side. */
  nation: idSchema,
  audacity: z.record(idSchema, wholeSchema(0, 9)),
  batteryAudacity: wholeSchema(0, 9).nullable(),
  unspent: wholeSchema(0, 99_999),
  attacker: z.boolean(),
  /** The nations that have lost a ship, and those that have broken. */
  shaken: nations,
  broken: nations,
  /** What the other seat bid for its side. */
  breakBonus: wholeSchema(0, 99),
  bonusPoints: z.number().min(0).max(99),
  /** Its face-up initiative card. */
  card: cardSchema.nullable(),
  /** The cards that it has played since the last shuffle. */
  played: z.array(cardSchema).max(27),
  shuffleDue: z.boolean(),
  /** The turns on which Blind Eye to Danger adds 1 to its audacity. */
  boldTurns: z.array(wholeSchema(1, 9999)).max(999),
});

/** Hits that have been rolled and are yet to be marked. */
export const blowSchema = z.strictObject({
  ship: idSchema,
  by: idSchema.nullable(),
  cause: z.enum(['broadside', 'chaser', 'criticalHit', 'burstGun', 'fire', 'melee']),
  hits: hitsSchema,
  mayIgnite: z.boolean(),
  /** What a Critical Hit would roll against. */
  shot: z.strictObject({ firepower: wholeSchema(-99, 199), aim: aimSchema, printed: wholeSchema(0, 99) }).nullable(),
});

/** What is left of a ship's move. */
const waySchema = z.strictObject({
  left: wholeSchema(0, 30),
  backingLeft: wholeSchema(0, 15),
  sinceTurn: wholeSchema(0, 30),
  turnedHere: z.boolean(),
  backedHere: z.boolean(),
  /** Under card manoeuvres: no turn is allowed, or a turn to that side is owed. */
  course: courseSchema.nullable(),
});

/** The activation of one ship. */
const activationSchema = z.strictObject({
  ship: idSchema,
  stage: z.enum(['ready', 'sailing', 'tacking', 'sternway', 'anchoring', 'swinging', 'stopped', 'done']),
  /** She is out of command, and has not passed a check (3.5.1). */
  failedCheck: z.boolean(),
  startedAdjacent: z.boolean(),
  startedLinked: z.boolean(),
  /** One for every 3 rigging hits that she had when she was activated (3.7.11). */
  riggingPenalty: wholeSchema(0, 5),
  allowance: wholeSchema(0, 30),
  way: waySchema,
  speedChange: wholeSchema(-3, 3),
  /** The courses from which she has yet to choose, and the rolls that she may make for another. */
  helm: z.strictObject({ arrows: z.array(courseSchema).min(1).max(3), rolls: wholeSchema(0, 2) }).nullable(),
  /** What she has done or declared. */
  deeds: z
    .array(
      z.enum([
        ...(['oars', 'speedBonus', 'halved', 'slipped', 'midTack', 'swing', 'mustFall', 'sail', 'helm'] as const),
        ...(['guns', 'bowChaser', 'sternChaser', 'grapple', 'disengage', 'topmen'] as const),
      ]),
    )
    .max(20),
  /** The commanders who have tried to leave her. */
  transfers: idsSchema,
  lastClear: z.strictObject({ bow: hexSchema, heading: headingSchema }),
  /** The first ship that she has entered since she was last clear. */
  entered: idSchema.nullable(),
  /** The ships that she overlaps, and on which side and end of each she counts as being. */
  crossings: z
    .array(z.strictObject({ ship: idSchema, along: z.boolean(), broadside: broadsideSchema, end: endSchema }))
    .max(9),
  raked: idsSchema,
  /** Out-of-command enemies that failed their check to fire at her (4.5). */
  balked: idsSchema,
  /** The unanswered shots that she has called off since she last moved (3.7.7). */
  calledOff: z.array(z.strictObject({ target: idSchema, guns: gunsSchema })).max(8 * MOST_SHIPS),
  grappling: idSchema.nullable(),
  /** Hits that wait for the other half of a simultaneous exchange. */
  held: z.array(blowSchema).max(9),
});

/** The public fields of a position. */
export const positionShape = {
  /** What the scenario fixed for the whole game. */
  battle: z.strictObject({
    id: idSchema,
    title: textSchema,
    year: wholeSchema(1600, 1900),
    /** `null` in a duel with no limit. */
    turns: wholeSchema(1, 999).nullable(),
    weather: z.enum(['calm', 'normal', 'breezy']),
    hemisphere: z.enum(['north', 'south']),
    chart: chartSchema,
    special: specialRulesSchema,
    duel: z.enum(['meeting', 'chase']).nullable(),
    /** The ids of `ships`, in order. */
    roster: idsSchema,
  }),
  /** The place in the sequence of play (3.1). */
  phase: z.enum(['setUp', 'commands', 'activations', 'melee', 'status']),
  /** The compass direction that the wind blows towards. */
  windTowards: headingSchema,
  sides: z.tuple([sideSchema, sideSchema]),
  /** The side that last won the initiative. */
  initiative: idSchema.nullable(),
  /** Every ship and battery, whether or not she is still on the map. */
  ships: z.array(shipSchema).max(2 * MOST_SHIPS),
  commanders: z.array(commanderSchema).max(200),
  /** The pairs of ships that are fouled or grappled (3.6.17). */
  links: z
    .array(z.strictObject({ ships: z.tuple([idSchema, idSchema]), fouled: z.boolean(), grappled: z.boolean() }))
    .max(9999),
  /** The command or lone ship that is acting, with its card's effects and the ships that events were played on. */
  orders: z
    .strictObject({
      side: idSchema,
      card: cardEffectsSchema.nullable(),
      outOfCommandOption: z.boolean(),
      eventsOn: z.array(z.strictObject({ side: idSchema, ship: idSchema })).max(99),
    })
    .nullable(),
  /** The active ship's progress. */
  activation: activationSchema.nullable(),
  /** The card events in force. */
  effects: z.array(z.strictObject({ use: cardUseSchema, side: idSchema, ship: idSchema.nullable() })).max(9999),
};

/** A side's secret cards: its hand, and what it has discarded face down since the last shuffle. */
export const handSchema = z.strictObject({ held: z.array(cardSchema).max(27), discarded: z.array(cardSchema).max(27) });
