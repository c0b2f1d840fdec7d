// Ships, commanders and sides, as a state and a view hold them.

import { type DeepReadonly, hexSchema } from '@age-of-sail/core';
import { idSchema, textSchema, wholeSchema } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { cardSchema } from './cards.js';
import { endSchema, headingSchema } from './compass.js';
import { commanderValuesSchema, counterValuesSchema } from './counters.js';
import { MOST_SHIPS, shipIds } from './ids.js';

const bothSides = z.strictObject({
  /** Her port broadside. */
  port: z.boolean(),
  /** Her starboard broadside. */
  starboard: z.boolean(),
});

/** Where the counts of a ship's anchorings and swings stop. */
export const MOST_COUNTED = 9999;

/** A ship or a battery. */
export const shipSchema = z.strictObject({
  /** What actions and events call her. */
  id: idSchema,
  /** Her name. */
  name: textSchema,
  /** The nation that built her, which gives her audacity and carronades. */
  nation: idSchema,
  /** The side that holds her now. */
  side: idSchema,
  /** What is printed on her counter (2.2.1). */
  counter: counterValuesSchema.extend({
    /** A ship, or a battery (4.6). */
    kind: z.enum(['ship', 'shoreBattery', 'floatingBattery']),
    /** Whether her guns can fire outside the broadside arcs (3.7.5.1). */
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
  /** Her rigging hits: 15 dismast her (3.7.11). */
  riggingHits: wholeSchema(0, 15),
  /** The marines that she has lost (3.7.11). */
  marineHits: wholeSchema(0, 20),
  /** Whether she is under full sail (3.6.3). */
  fullSail: z.boolean(),
  /** Whether she is burning (3.7.11). */
  onFire: z.boolean(),
  /** Whether she has surrendered, and is yet to be taken (3.7.11). */
  struck: z.boolean(),
  /** Whether she is a prize of the side that holds her. */
  captured: z.boolean(),
  /** She has been retaken, and not Damaged since, so the enemy scores nothing for her damage (3.9.1). */
  retaken: z.boolean(),
  /** Whether she has run aground (4.3). */
  aground: z.boolean(),
  /** Set while she is at anchor (3.6.19). */
  anchor: z
    .strictObject({
      /** The end by which she rides. */
      end: endSchema,
      /** The hexsides clockwise that she has turned since she anchored (4.2). */
      swung: wholeSchema(-MOST_COUNTED, MOST_COUNTED),
    })
    .nullable(),
  /** How often she has anchored (4.2). */
  anchorsUsed: wholeSchema(0, MOST_COUNTED),
  /** She slipped her anchor in irons, and has half her movement next time. */
  halfSpeed: z.boolean(),
  /** The ship that she has in tow (4.4). */
  tows: idSchema.nullable(),
  /** The ship that has her in tow (4.4). */
  towedBy: idSchema.nullable(),
  /** The broadsides that she has fired this turn. */
  fired: bothSides,
  /** The broadsides that have been fired in this battle. */
  opened: bothSides,
  /** The small ships that have hurt her, and that she may therefore fire on (3.7.2). */
  provokedBy: shipIds,
  /** The ship that leads her command this turn; `null` if she is out of command. */
  command: idSchema.nullable(),
  /** Whether she has been activated this turn. */
  activated: z.boolean(),
  /** What she has done this turn that a later rule asks about. */
  marks: z.array(z.enum(['rowed', 'castOff'])).max(9),
});

/** A commander. */
export const commanderSchema = z.strictObject({
  /** What actions and events call him. */
  id: idSchema,
  /** His name. */
  name: textSchema,
  /** His side. */
  side: idSchema,
  /** His stars: 3 is the most senior (2.2.2). */
  rank: wholeSchema(1, 3),
  /** Whether he is the fleet admiral (3.3.2). */
  admiral: z.boolean(),
  /** What is printed on his counter. */
  values: commanderValuesSchema,
  /** The ship that he is in, or was lost in. */
  ship: idSchema,
  /** Whether he shows his wounded face (3.7.11). */
  wounded: z.boolean(),
  /** Whether he has been killed, taken or drowned. */
  lost: z.boolean(),
});

const nations = z.array(idSchema).max(2 * MOST_SHIPS);

/** One of the two sides. */
export const sideSchema = z.strictObject({
  /** What events and ships call it. */
  id: idSchema,
  /** Its name, as in "the British". */
  name: textSchema,
  /** The seat that plays it, which bidding may change. */
  seat: idSchema,
  /** The nation whose audacity stands for the whole side. */
  nation: idSchema,
  /** The audacity of each of its nations (2.2.2.5). */
  audacity: z.record(idSchema, wholeSchema(0, 9)),
  /** What its batteries add to their firepower, if not the side's audacity (4.6.3). */
  batteryAudacity: wholeSchema(0, 9).nullable(),
  /** The points left over from buying its fleet (6.1.1). */
  unspent: wholeSchema(0, 99_999),
  /** Whether it is the attacker in a duel (5.2). */
  attacker: z.boolean(),
  /** The nations that have lost a ship, after which it makes break checks (3.9.3). */
  shaken: nations,
  /** The nations that have failed a break check (3.9.3). */
  broken: nations,
  /** What it adds to its break checks: the other seat's bid (6.2.2). */
  breakBonus: wholeSchema(0, 99),
  /** The victory points that it starts with: the other seat's bid (6.2.1). */
  bonusPoints: z.number().min(0).max(99),
  /** Its face-up initiative card. */
  card: cardSchema.nullable(),
  /** The cards that it has played since the last shuffle. */
  played: z.array(cardSchema).max(27),
  /** Whether card 27 has been played, so that its deck is shuffled as the next turn begins (4.8.2). */
  shuffleDue: z.boolean(),
  /** The turns on which Blind Eye to Danger adds 1 to its audacity. */
  boldTurns: z.array(wholeSchema(1, 9999)).max(999),
});

/** Two adjacent ships that are fouled, grappled or both (3.6.17). */
export const linkSchema = z.strictObject({
  /** The two ships. */
  ships: z.tuple([idSchema, idSchema]),
  /** Whether their rigging is entangled (3.6.15). */
  fouled: z.boolean(),
  /** Whether grapples hold them (3.6.16). */
  grappled: z.boolean(),
});

/** A ship or a battery. */
export interface Ship extends DeepReadonly<z.infer<typeof shipSchema>> {}
/** A commander. */
export type Commander = DeepReadonly<z.infer<typeof commanderSchema>>;
/** One of the two sides. */
export type Side = DeepReadonly<z.infer<typeof sideSchema>>;
/** Two ships that are fouled or grappled. */
export type Link = DeepReadonly<z.infer<typeof linkSchema>>;
