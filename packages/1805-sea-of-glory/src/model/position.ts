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
  /** What brought it about: a wind chit, a bonus move, an arrival from a track, or the invasion of a port. */
  kind: z.enum(['wind', 'bonus', 'arrival', 'forced']),
  area: areaSchema.nullable(),
  /** The movement points of a wind chit, or the hexes of a bonus move. */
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
  /** The blocks that have been part of a split in this activation (7.6). */
  split: ids(100),
  /** Each active block searches once (14.0). */
  searched: ids(100),
  /** Each inactive block searches once for each moving block (14.0). */
  watched: z
    .array(
      z.strictObject({
        /** The block that was searched for. */
        mover: idSchema,
        /** The block that searched. */
        watcher: idSchema,
      }),
    )
    .max(2500),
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
  /** The id of its tactics marker (17.6). */
  tactic: idSchema,
  sail: sailSchema,
  /** How it left the battle, if it has (17.4, 18.4). */
  left: z.enum(['denied', 'withdrew', 'brokeOff', 'fled']).nullable(),
};

/** What both sides know of a battle. */
export const openBattle = {
  hex: hexSchema,
  /** The port in whose patrol zone it is fought. */
  port: idSchema.nullable(),
  /** The side whose activation it is. */
  active: sideSchema,
  /** The British and the Allied die of the roll for the weather gauge (17.3). */
  gaugeDice: z.array(wholeSchema(1, 6)).max(2),
  /** The side that is to windward, once that is settled (17.3). */
  windward: sideSchema.nullable(),
  /** The rounds of fire that there can be before nightfall (17.5). */
  mostRounds: wholeSchema(0, 12),
  /** The round of fire; 0 until the first (18.1). */
  round: wholeSchema(0, 12),
  combat: combatSchema.nullable(),
};

const battleSchema = z.strictObject({
  ...openBattle,
  /** Each side's battle fleet. */
  lines: bySideSchema(
    z.strictObject({
      ...openLine,
      /** The ids of the blocks that make it up. */
      blocks: ids(100),
    }),
  ),
  /** The ships hit so far, and the sum of the rounds' modifiers, for the fate of admirals. */
  hit: ids(800),
  /** The sum of the rounds' modifiers to the fate of admirals (20.4). */
  toll: wholeSchema(-MOST_TOLL, MOST_TOLL),
  /** How each fleet ended, if it came to the fate rolls (20.1). */
  statuses: bySideSchema(statusSchema).nullable(),
});

/** The fields that are the same in a state and in every view. */
export const openFields = {
  /** The scenario being played (3.0, 24.0). */
  scenario: scenarioSchema,
  /** The side that holds the initiative (6.5). */
  initiative: sideSchema,
  /** The activation chits drawn this turn, in order (6.1). */
  drawn: ids(60),
  /** The wind in each sea area (5.6). */
  winds: byAreaSchema(idSchema),
  /** The worst weather of this turn in each zone that has had any (6.8). */
  weather: z
    .array(
      z.strictObject({
        /** The id of the weather zone. */
        zone: idSchema,
        kind: weatherKindSchema,
      }),
    )
    .max(20),
  /** The side that holds each port; null if neither does (2.6). */
  holders: z.record(idSchema, sideSchema.nullable()),
  /** Each nation's points a turn, and what events add to its next spending (5.2). */
  manpower: z.strictObject({
    /** The points that it has every turn. */
    level: byNationSchema(wholeSchema(0, MOST_MANPOWER)),
    /** The points that it has besides, once. */
    surge: byNationSchema(wholeSchema(0, 200)),
  }),
  /** The convoys that are being made ready (5.2.1). */
  convoys: z
    .array(
      z.strictObject({
        /** The id of the Expedition's or the Transport's block. */
        id: idSchema,
        /** Its space on their track. */
        step: wholeSchema(0, 19),
      }),
    )
    .max(10),
  /** Whether the West Indies fever still rages (5.9). */
  fever: z.boolean(),
  /** Where the invasion barges are (22.4). */
  barges: z.enum(['boulogne', 'channel', 'destroyed', 'withdrawn']),
  /** The steps that the United States has taken toward war (5.10). */
  tension: wholeSchema(0, 9),
  /** The events that happen only once and have happened (15.0). */
  happened: z.array(happeningSchema).max(14),
  /** What is kept of the admirals besides their places (8.1, 20.7). */
  flag: z.strictObject({
    /** Replacements not yet called on. */
    reserve: ids(40),
    /** Those who have left play for good, in the order of their ids. */
    gone: ids(80),
    /** The rival admiral whom Rosily will not relieve (20.7). */
    victorious: idSchema,
    /** How many times the illness event has struck (15.0). */
    illnesses: wholeSchema(0, 2),
    /** When the sick admiral returns. */
    recovery: turnSchema.nullable(),
  }),
  /** The ships that have been sunk or taken (20.1). */
  losses: z.strictObject({
    /** The ids of those that were sunk. */
    sunk: ids(400),
    /** The ids of the prizes that have reached a major port. */
    prizes: ids(400),
  }),
  /** Admiralty events that have been settled (5.10). */
  settled: z
    .array(
      z.strictObject({
        /** The id of the Admiralty event. */
        id: idSchema,
        /** Whether the British carried it out. */
        success: z.boolean(),
      }),
    )
    .max(20),
  /** The musters achieved in a scenario with goals (24.3). */
  mustered: z.array(destinationSchema).max(10),
};

/** An objective area, less the values of its chits. */
export const openObjective = {
  /** The id of the objective area. */
  id: idSchema,
  /** Whether the Allies have won its Napoleon chit. */
  napoleonTaken: z.boolean(),
  /** Whether its Napoleon chit can no longer be won, because the Gold is lost (7.3). */
  napoleonLost: z.boolean(),
  /** Whether the Allies have won its Pitt chit. */
  pittTaken: z.boolean(),
};

/** A raid or invasion site, less whether a raid has succeeded. */
export const openSite = {
  /** The site: a port's id, or a hex. */
  id: destinationSchema,
  /** Its raid marker: face down after an attempt, or face up once a success is known (22.2). */
  marker: z.enum(['none', 'hidden', 'shown']),
  /** Whether it has been invaded (22.3). */
  invaded: z.boolean(),
};

/** The four Grand Conseil boxes. */
export const conseilSchema = z.array(destinationSchema.nullable()).length(4);

const points = wholeSchema(0, 100).nullable();

/** The game's own fields of a state. */
export const positionSchema = z.strictObject({
  ...openFields,
  /** Each side's blocks, in port or out (7.0). */
  blocks: bySideSchema(z.array(blockSchema).max(100)),
  /** What lies in each port (2.5). */
  harbours: z.record(idSchema, harbourSchema),
  /** Frigates on the turn track (5.3). One that `returns` at null is gone for good. */
  frigatesAway: z
    .array(
      z.strictObject({
        /** The id of the frigate's block. */
        id: idSchema,
        /** The space on the turn track at which she returns; null if she never will. */
        returns: turnSchema.nullable(),
      }),
    )
    .max(30),
  /** The activation under way (6.1). */
  activation: activationSchema.nullable(),
  /** The battle under way (16.0). */
  battle: battleSchema.nullable(),
  /** The ships that Spain must man before any others that wait on them (5.2.2). */
  firstToMan: ids(100),
  /** The provisions chits on Allied ports (5.12). */
  provisions: z
    .array(
      z.strictObject({
        /** The port that it lies on. */
        port: idSchema,
        /** Whether it lets the fleet there sail. */
        maySortie: z.boolean(),
        /** Whether it is face up. */
        shown: z.boolean(),
      }),
    )
    .max(10),
  /** The destination in each Grand Conseil box (10.2). */
  conseil: conseilSchema,
  /** The Allied blocks that have raided or invaded since they last moved, and so may take a new destination (10.3). */
  raiders: ids(100),
  /** Admiralty events in play (5.10). One is `met` when its Expedition has landed overseas. */
  orders: z
    .array(
      z.strictObject({
        /** The id of the Admiralty event. */
        id: idSchema,
        /** The space on the turn track at which it is settled. */
        due: turnSchema,
        /** Whether it is face up. */
        shown: z.boolean(),
        /** Whether its Expedition has landed overseas. */
        met: z.boolean(),
      }),
    )
    .max(20),
  /** The objective areas, with the values of their chits (21.3). */
  objectives: z
    .array(
      z.strictObject({
        ...openObjective,
        /** The victory points on its Napoleon chit; null if it has none. */
        napoleon: points,
        /** The victory points on its Pitt chit; null if it has none. */
        pitt: points,
      }),
    )
    .max(20),
  /** The raid and invasion sites (22.1). */
  sites: z
    .array(
      z.strictObject({
        ...openSite,
        /** Whether a raid on it has succeeded (22.2). */
        raided: z.boolean(),
      }),
    )
    .max(40),
  /** The Emperor's Directives (21.4). */
  directives: z.strictObject({
    /** The ids of those that are still to be drawn. */
    cup: ids(20),
    /** The id of the one that the Allies hold, if any. */
    held: idSchema.nullable(),
    /** Whether the British have seen the one that is held. */
    shown: z.boolean(),
    /** The ids of those that have been carried out (21.4.2). */
    scored: ids(20),
  }),
  /** What each side has learnt of the other (13.5, 14.0). */
  intelligence: bySideSchema(intelligenceSchema),
});

/** The game's own fields of a state. */
export interface Position extends DeepReadonly<z.infer<typeof positionSchema>> {}
/** One side's turn to move. */
export type Activation = NonNullable<Position['activation']>;
/** A battle in progress. */
export type Battle = NonNullable<Position['battle']>;
