import type { DeepReadonly } from '@age-of-sail/core';
import { idSchema, wholeSchema } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { bandSchema, blockSchema, commanderSchema, harbourSchema, intelligenceSchema, sailSchema } from './pieces.js';
import { scenarioSchema } from './scenario.js';
import {
  areaSchema,
  byAreaSchema,
  byNationSchema,
  bySideSchema,
  combatSchema,
  destinationSchema,
  happeningSchema,
  hexSchema,
  ids,
  sideSchema,
  statusSchema,
  turnSchema,
  weatherKindSchema,
} from './terms.js';

/** The top of the manpower track. */
export const MOST_MANPOWER = 200;

/** The most that a battle's rounds can add to the fate of admirals, or take from it. */
export const MOST_TOLL = 240;

/** What both sides know of an activation. A `forced` one is a sortie from an invaded port (22.3.1). */
export const openActivation = {
  side: sideSchema,
  kind: z.enum(['wind', 'bonus', 'arrival', 'forced']),
  area: areaSchema.nullable(),
  allowance: wholeSchema(0, 20),
};

const activationSchema = z.strictObject({
  ...openActivation,
  /** The blocks that have a bonus move, once they are chosen. */
  chosen: ids(2),
  /** Ships, admirals and blocks that came into port, and so cannot sortie again yet. */
  ashore: ids(600),
  /** The ports from which an Allied fleet has sailed. */
  sailed: ids(60),
  split: ids(100),
  /** Each active block searches once (14.0). */
  searched: ids(100),
  /** Each inactive block searches once for each moving block (14.0). */
  watched: z.array(z.strictObject({ mover: idSchema, watcher: idSchema })).max(2500),
  /** The hex that the North Sea Fleet searches. */
  patrol: hexSchema.nullable(),
});

/** What both sides know of a battle fleet. */
export const openLine = {
  commander: commanderSchema,
  /** Its size as announced at the start (17.2). */
  size: bandSchema,
  /** Whether its Command has been lowered (17.8.2, 17.8.5). */
  shaken: z.boolean(),
  /** What its admiral added to the Day of Battle roll (17.5). */
  dayShift: wholeSchema(-6, 6),
  tactic: idSchema,
  sail: sailSchema,
  left: z.enum(['denied', 'withdrew', 'brokeOff', 'fled']).nullable(),
};

/** What both sides know of a battle. */
export const openBattle = {
  hex: hexSchema,
  /** The port in whose patrol zone it is fought. */
  port: idSchema.nullable(),
  active: sideSchema,
  gaugeDice: z.array(wholeSchema(1, 6)).max(2),
  windward: sideSchema.nullable(),
  mostRounds: wholeSchema(0, 12),
  round: wholeSchema(0, 12),
  combat: combatSchema.nullable(),
};

const battleSchema = z.strictObject({
  ...openBattle,
  lines: bySideSchema(z.strictObject({ ...openLine, blocks: ids(100) })),
  /** The ships hit so far, and the sum of the rounds' modifiers, for the fate of admirals. */
  hit: ids(800),
  toll: wholeSchema(-MOST_TOLL, MOST_TOLL),
  /** How each fleet ended, if it came to the fate rolls (20.1). */
  statuses: bySideSchema(statusSchema).nullable(),
});

/** The fields that are the same in a state and in every view. */
export const openFields = {
  scenario: scenarioSchema,
  /** The side that holds it. */
  initiative: sideSchema,
  /** The activation chits drawn this turn, in order. */
  drawn: ids(60),
  /** The wind in each sea area. */
  winds: byAreaSchema(idSchema),
  /** The worst weather of this turn in each zone that has had any. */
  weather: z.array(z.strictObject({ zone: idSchema, kind: weatherKindSchema })).max(20),
  /** The side that holds each port; null if neither does. */
  holders: z.record(idSchema, sideSchema.nullable()),
  /** Each nation's points a turn, and what events add to its next spending (5.2). */
  manpower: z.strictObject({
    level: byNationSchema(wholeSchema(0, MOST_MANPOWER)),
    surge: byNationSchema(wholeSchema(0, 200)),
  }),
  /** The convoys that are being made ready. */
  convoys: z.array(z.strictObject({ id: idSchema, step: wholeSchema(0, 19) })).max(10),
  /** Whether the West Indies fever still rages (5.9). */
  fever: z.boolean(),
  /** Where the invasion barges are (22.4). */
  barges: z.enum(['boulogne', 'channel', 'destroyed', 'withdrawn']),
  /** The steps that the United States has taken toward war (5.10). */
  tension: wholeSchema(0, 9),
  /** The events that happen only once and have happened. */
  happened: z.array(happeningSchema).max(14),
  /** What is kept of the admirals besides their places (8.1, 20.7). */
  flag: z.strictObject({
    /** Replacements not yet called on. */
    reserve: ids(40),
    victorious: idSchema,
    illnesses: wholeSchema(0, 2),
    /** When the sick admiral returns. */
    recovery: turnSchema.nullable(),
  }),
  /** The ships that have been sunk or taken. */
  losses: z.strictObject({ sunk: ids(400), prizes: ids(400) }),
  /** Admiralty events that have been settled. */
  settled: z.array(z.strictObject({ id: idSchema, success: z.boolean() })).max(20),
  /** The musters achieved in a scenario with goals. */
  mustered: z.array(destinationSchema).max(10),
};

/** An objective area, less the values of its chits. */
export const openObjective = {
  id: idSchema,
  napoleonTaken: z.boolean(),
  napoleonLost: z.boolean(),
  pittTaken: z.boolean(),
};

/** A raid or invasion site, less whether a raid has succeeded. */
export const openSite = { id: destinationSchema, marker: z.enum(['none', 'hidden', 'shown']), invaded: z.boolean() };

/** The four Grand Conseil boxes. */
export const conseilSchema = z.array(destinationSchema.nullable()).length(4);

const points = wholeSchema(0, 100).nullable();

/** The game's own fields of a state. */
export const positionSchema = z.strictObject({
  ...openFields,
  /** Each side's blocks, in port or out. */
  blocks: bySideSchema(z.array(blockSchema).max(100)),
  /** What lies in each port. */
  harbours: z.record(idSchema, harbourSchema),
  /** Frigates on the turn track. One that `returns` at null is gone for good. */
  frigatesAway: z.array(z.strictObject({ id: idSchema, returns: turnSchema.nullable() })).max(30),
  /** The activation under way. */
  activation: activationSchema.nullable(),
  /** The battle under way. */
  battle: battleSchema.nullable(),
  /** The ships that Spain must man before any others that wait on them (5.2.2). */
  firstToMan: ids(100),
  /** The provisions chits on Allied ports (5.12). */
  provisions: z.array(z.strictObject({ port: idSchema, maySortie: z.boolean(), shown: z.boolean() })).max(10),
  /** The destination in each Grand Conseil box (10.2). */
  conseil: conseilSchema,
  /** The Allied blocks that have raided or invaded since they last moved, and so may take a new destination (10.3). */
  raiders: ids(100),
  /** Admiralty events in play. One is `met` when its Expedition has landed overseas. */
  orders: z.array(z.strictObject({ id: idSchema, due: turnSchema, shown: z.boolean(), met: z.boolean() })).max(20),
  /** The objective areas, with the values of their chits (21.3). */
  objectives: z.array(z.strictObject({ ...openObjective, napoleon: points, pitt: points })).max(20),
  /** The raid and invasion sites (22.1). */
  sites: z.array(z.strictObject({ ...openSite, raided: z.boolean() })).max(40),
  /** The Emperor's Directives (21.4). */
  directives: z.strictObject({
    cup: ids(20),
    held: idSchema.nullable(),
    shown: z.boolean(),
    scored: ids(20),
  }),
  /** What each side has learnt of the other. */
  intelligence: bySideSchema(intelligenceSchema),
});

/** The game's own fields of a state. */
export interface Position extends DeepReadonly<z.infer<typeof positionSchema>> {}
/** One side's turn to move. */
export type Activation = NonNullable<Position['activation']>;
/** A battle in progress. */
export type Battle = NonNullable<Position['battle']>;
