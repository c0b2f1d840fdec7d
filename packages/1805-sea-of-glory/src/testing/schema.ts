// A position in the game's own words. Whatever is left out has a quiet default.

import type { DeepReadonly } from '@age-of-sail/core';
import { idSchema, wholeSchema } from '@age-of-sail/core/authoring';
import { layoutHeader, REFEREE_MOMENTS } from '@age-of-sail/core/testing';
import * as z from 'zod';
import { engine } from '../game.js';
import { admiralId, blockId, chitId, objectiveId, orderId, portId, shipId, tacticId, zoneId } from '../model/ids.js';
import { intelligenceSchema, sailSchema } from '../model/pieces.js';
import { MOST_MANPOWER, openSite, positionSchema } from '../model/position.js';
import { scenarioSchema } from '../model/scenario.js';
import {
  byAreaSchema,
  byNationSchema,
  bySideSchema,
  combatSchema,
  destinationSchema,
  hexSchema,
  sideSchema,
  stationSchema,
  trackSchema,
  turnSchema,
  weatherKindSchema,
} from '../model/terms.js';

const momentSchema = z.enum([
  'setUp',
  'station',
  'frigateWaters',
  'frigatePost',
  'newTurn',
  'outfit',
  'frigateReturn',
  'reinforcements',
  'crossings',
  'landing',
  'fever',
  'provisions',
  'conseil',
  'drawChit',
  'activation',
  'homeward',
  'sendHome',
  'windMove',
  'bonusMove',
  'split',
  'muster',
  'transfer',
  'move',
  'fog',
  'landfall',
  'naming',
  'searches',
  'searchOrder',
  'search',
  'weatherGauge',
  'gauge',
  'offerBattle',
  'day',
  ...REFEREE_MOMENTS,
  'signals',
  'admiralsChoice',
  'gunfire',
  'fullSailDie',
  'hits',
  'withdrawal',
  'fate',
  'prize',
  'newCourse',
  'release',
  'rendezvous',
  'weatherDamage',
  'frigateLoss',
  'raids',
  'directive',
  'escort',
  'disperse',
  'forcedSortie',
  'levy',
  'randomEvent',
  'spies',
  'turnEnd',
  'rockets',
]);

const flag = z.boolean().optional();

const laidBlockSchema = z.strictObject({
  /** Its id in the pack, which says whose it is and of what kind, or `north-sea` (7.0). */
  id: blockId,
  /** The hex in which it is At Sea. */
  hex: hexSchema.optional(),
  /** The port in whose patrol zone it is (13.0). */
  off: portId.optional(),
  /** Its position in that patrol zone; Loose Blockade if left out. */
  station: stationSchema.optional(),
  /** The port in which a frigate or a convoy lies. A fleet needs no block in port (11.2). */
  port: portId.optional(),
  /** The transit track that it is on (12.0). */
  track: trackSchema.optional(),
  /** Its box on that track; the one that its side enters if left out (12.1). */
  box: wholeSchema(1, 20).optional(),
  /** Its destination (10.0), `closest` if it lies face down, or on a track its landfall (12.3). */
  bound: destinationSchema.optional(),
  /** Whether it has finished its move in this activation (9.1). */
  moved: flag,
  /** The movement points, or hexes of a bonus move, that it has used in this activation (9.2). */
  pointsSpent: wholeSchema(0, 20).optional(),
  /** Whether it has made its search in this activation (14.0). */
  searched: flag,
  /** Whether it has been divided in this activation (7.6). */
  divided: flag,
  /** At `landing`, whether it has rolled to arrive early. One in the last box always arrives (12.5). */
  arriving: flag,
  /** Whether it takes no part in the battle in its waters, as when it failed its search (14.0). */
  standsOff: flag,
  /** Whether it has raided or invaded since it last moved, and so may take a new destination (10.3). */
  raided: flag,
  /** At `raids`, what it has already tried this turn (22.2). */
  tried: z
    .array(z.enum(['raid', 'invade']))
    .max(2)
    .optional(),
});

const laidShipSchema = z.strictObject({
  /** Her counter in the pack. */
  id: shipId,
  /** The fleet or convoy that she is in. */
  block: blockId.optional(),
  /** The port in which she lies. */
  port: portId.optional(),
  /** The hits that she bears: 1 if she is damaged, and 2 if she is wrecked (18.3). */
  damage: wholeSchema(0, 2).optional(),
  /**
   * In Ordinary in her port (5.2.1); a prize in the enemy's block or minor port; just `captured` and not yet given to a
   * fleet (20.5); `condemned` in a major port; or sunk (20.1).
   */
  status: z.enum(['ordinary', 'prize', 'captured', 'condemned', 'sunk']).optional(),
  /** Whether she has been hit in the battle that is under way (20.4). */
  hit: flag,
  /** Whether she came into her port in this activation, and so cannot sortie yet (11.1). */
  justArrived: flag,
});

const laidAdmiralSchema = z.strictObject({
  /** His counter in the pack. */
  id: admiralId,
  /** The fleet or convoy that he sails in (8.0). */
  block: blockId.optional(),
  /** The port in which he waits. */
  port: portId.optional(),
  /** Whether he is out of the game, and so cannot be called on as a replacement (8.1, 20.4). */
  lost: flag,
});

const laidLineSchema = z.strictObject({
  /** The tactic in force; Form Line of Battle if left out (17.6). */
  tactic: tacticId.optional(),
  /** Its sail state; Easy Sail if left out (17.7, 19.1). */
  sail: sailSchema.optional(),
  /** What its admiral added to the Day of Battle roll. At `day`, leeward is asked if windward has this (17.5). */
  dayShift: wholeSchema(-6, 6).optional(),
  /** At `hits`, the damage points that it has scored; 5 if left out (18.3). */
  points: wholeSchema(0, 500).optional(),
  /** At `hits`, whether its volley may wreck a ship: at will, never, or by default once none is undamaged (18.3). */
  mayWreck: flag,
  /** How it has left the battle. At `withdrawal`, windward is asked if leeward has this, even as `stays` (18.4). */
  left: z.enum(['stays', 'denied', 'withdrew', 'brokeOff', 'fled']).optional(),
});

const { shape: state } = positionSchema;
const byNavy = byNationSchema(wholeSchema(0, MOST_MANPOWER)).partial().optional();
const learnt = intelligenceSchema.partial().optional();
const chitValue = wholeSchema(0, 100).optional();

/** A position as a player would describe it. */
export const layoutSchema = z.strictObject({
  ...layoutHeader(engine),
  /**
   * The scenario's id, or one of your own; the pack's first if left out. Of its forces, only the reinforcements that
   * are still to come are kept, less any piece that is listed here. Its rules are in force (3.0, 24.0).
   */
  scenario: z.union([idSchema, scenarioSchema]).optional(),
  /** The turn, counted from the scenario's first (5.1); 1 if left out. */
  turn: wholeSchema(1, 108).optional(),
  /** The space on the turn track, from 1 for Jan I, which may be given in the place of `turn` (5.1). */
  date: wholeSchema(1, 108).optional(),
  /**
   * The moment (4.0). Left out, a side is choosing what to move. One that is named after a kind of decision stops at
   * that question, and is refused with what is lacking if the pieces give no cause to ask it. Any other runs on to the
   * next question or, with `dice: 'manual'`, to the first roll or draw, which `applyScripted` can supply. For the
   * weather rolls, draw a weather chit at `drawChit`. The moments of the set-up take no pieces.
   */
  at: momentSchema.optional(),
  /**
   * Whose moment it is: the side that is active, lands its blocks, raids, spies or has lost a port (6.1). Left out, it is the
   * owner of `block`, `port` or a bonus `chit`, or else the British unless the moment is only the Allies'.
   */
  side: sideSchema.optional(),
  /** The wind or bonus chit of the activation (6.2). Left out, it is a wind of the sea area where the moment is. */
  chit: chitId.optional(),
  /**
   * The block that the moment is about (7.0); the side's first that fits if left out. In a battle, it is a mover that
   * has been intercepted: left out, the active side has found the enemy after moving.
   */
  block: blockId.optional(),
  /** The port that is left at `muster` and `transfer`, or has fallen at `escort`, `disperse` and `forcedSortie` (11.1). */
  port: portId.optional(),
  /**
   * The hex where the moment is (2.2). Blocks that name no place are At Sea there. Left out, the moment is where the
   * side's first block is, or else in open sea.
   */
  hex: hexSchema.optional(),
  /** The port in whose patrol zone the moment is, in the place of `hex` (13.0). Blocks that name no place are there. */
  off: portId.optional(),
  /**
   * The blocks in play (7.0). Fleets are formed as ships need them, where the moment is, so one need be listed only to
   * say where it is or where it is bound.
   */
  blocks: z.array(laidBlockSchema).max(200).optional(),
  /** The ships in play or lost (2.5). One that names no place is in the moment's port, or in her side's first fleet. */
  ships: z.array(laidShipSchema).max(400).optional(),
  /** The admirals in play or lost (8.0). One who names no place is where such a ship would be. */
  admirals: z.array(laidAdmiralSchema).max(40).optional(),
  /** The battle, from `gauge` to `release` (16.0). It is between the fleets where the moment is. */
  battle: z
    .strictObject({
      /** The side to windward, or at `gauge` the side that has won the roll; the British if left out (17.3). */
      windward: sideSchema.optional(),
      /** The two dice of the weather gauge, which also give the length of the day; 4 and 3 if left out (17.5). */
      gaugeDice: z.array(wholeSchema(1, 6)).length(2).optional(),
      /** The most rounds that the day allows; 3 if left out, or as many as the rounds need (17.5). */
      mostRounds: wholeSchema(1, 12).optional(),
      /**
       * The type of combat of each round so far, the present one last. From `gunfire` on, one Hot Action if left out
       * (17.8).
       */
      rounds: z.array(combatSchema).max(12).optional(),
      /** The British battle fleet. */
      british: laidLineSchema.optional(),
      /** The Allied battle fleet. */
      allied: laidLineSchema.optional(),
    })
    .optional(),
  /** The side that holds it; the scenario's if left out (6.0). */
  initiative: sideSchema.optional(),
  /** The activation chits drawn this turn, in order. The moment's own is added if it is not among them (6.1). */
  drawn: z.array(chitId).max(60).optional(),
  /** The wind in each sea area; that of its last chit in `drawn`, or else the scenario's, if left out (5.6). */
  winds: byAreaSchema(idSchema).partial().optional(),
  /** The weather chits that lie in zones. At `weatherDamage` and `frigateLoss`, the last has just struck (6.6). */
  weather: z
    .array(
      z.strictObject({
        /** The weather zone. */
        zone: zoneId,
        /** How bad it is (6.8). */
        kind: weatherKindSchema,
        /** Its severity; the least for its kind if left out (6.7). */
        severity: wholeSchema(1, 9).optional(),
      }),
    )
    .max(20)
    .optional(),
  /** The holder of each port that has changed hands (22.3). */
  holders: state.holders.optional(),
  /** The Allied ports that a fleet has left in this activation (11.1). */
  sortiedFrom: z.array(portId).max(60).optional(),
  /** The manpower markers (5.2.1). */
  manpower: z
    .strictObject({
      /** Each navy's points a turn. Left out, they are the pack's, raised by the events that have happened. */
      level: byNavy,
      /** What an event adds to a navy's next spending (15.0). */
      surge: byNavy,
    })
    .optional(),
  /** The Expeditions and the Transport on their track. Left out, those of the scenario that are not in play (5.2.1). */
  convoys: state.convoys.optional(),
  /** The frigates on the turn track, or with `returns: null` gone for good (7.7). */
  frigatesAway: state.frigatesAway.optional(),
  /** The provisions chits on Allied ports (5.12). At `muster`, the Allies have May Sortie there if left out. */
  provisions: z
    .array(
      z.strictObject({
        /** The port. */
        port: portId,
        /** Whether it reads May Sortie; it does if left out. */
        maySortie: flag,
        /** Whether it is face up. */
        shown: flag,
      }),
    )
    .max(10)
    .optional(),
  /** At `provisions`, the chits that the Allies have drawn (5.12), each `true` for May Sortie; one of each if left out. */
  provisionsDrawn: z.array(z.boolean()).max(10).optional(),
  /** The four Grand Conseil boxes. Left out, they hold the fleets' destinations and the pack's first markers (10.2). */
  conseil: state.conseil.optional(),
  /** The Admiralty events in play (5.10). */
  orders: z
    .array(
      z.strictObject({
        /** Its id in the pack. */
        id: orderId,
        /** The space on the turn track on which it lies; this turn's if left out (5.11). */
        due: turnSchema.optional(),
        /** Whether it is face up. Left out, it is once it is due. */
        shown: flag,
        /** Whether the Expedition that it asks for has landed overseas (12.3). */
        met: flag,
      }),
    )
    .max(20)
    .optional(),
  /** The Admiralty events that have been settled (5.10). */
  settled: state.settled.optional(),
  /** The steps that the United States has taken toward war (5.10). */
  tension: state.tension.optional(),
  /** Whether the West Indies fever rages (5.9). */
  fever: flag,
  /** Where the invasion barges are. Left out, they are at Boulogne until Napoleon marches (22.4). */
  barges: state.barges.optional(),
  /** The events that happen only once and have happened. Left out, those that are dated before now (15.1). */
  happened: state.happened.optional(),
  /** The admirals' markers. Left out, the `reserve` is the scenario's, less those who are listed (8.1, 20.7). */
  flag: state.flag.partial().optional(),
  /**
   * The objective areas. Chits that are not given are dealt in the pack's order. The score follows from these (21.3).
   */
  objectives: z
    .array(
      z.strictObject({
        /** The area. */
        id: objectiveId,
        /** The value of its Napoleon chit. */
        napoleon: chitValue,
        /** The value of its Pitt chit. */
        pitt: chitValue,
        /** Whether the Allies have taken the Napoleon chit. Left out, they have if its `sites` show it (21.1). */
        napoleonTaken: flag,
        /** Whether the Napoleon chit went with the Gold (20.2). */
        napoleonLost: flag,
        /** Whether the Allies have taken the Pitt chit. Left out, they have if its `sites` show it (21.1). */
        pittTaken: flag,
      }),
    )
    .max(20)
    .optional(),
  /** The sites that have been raided or invaded (22.1). */
  sites: z
    .array(
      z.strictObject({
        /** The port or hex. */
        id: destinationSchema,
        /** Its Raided? marker. Left out, it has a hidden one if it is `raided` and not `invaded` (22.2). */
        marker: openSite.marker.optional(),
        /** Whether a raid there has succeeded. Left out, one has if the marker is `shown`. */
        raided: flag,
        /** Whether an invasion there has succeeded. A port that falls is then the invader's (22.3). */
        invaded: flag,
      }),
    )
    .max(40)
    .optional(),
  /** The Emperor's Directives. Left out, the first that is not scored is held, and the rest are in the cup (21.4). */
  directives: state.directives.partial().optional(),
  /** The musters achieved in a scenario with goals (24.3). */
  mustered: state.mustered.optional(),
  /** At `levy`, how many ships must go to India; 2 if left out (22.3.2). */
  levy: wholeSchema(2, 12).optional(),
  /** What each side has learnt. Left out, it is only the masts that the active side has just counted (13.5). */
  intelligence: bySideSchema(learnt).optional(),
});

/** A position as a player would describe it: plain JSON, in which all that is left out has a quiet default. */
export interface Layout extends DeepReadonly<z.input<typeof layoutSchema>> {}
/** A moment of the sequence of play that a layout can name. */
export type Moment = NonNullable<Layout['at']>;
/** A block in a layout. */
export type LaidBlock = NonNullable<Layout['blocks']>[number];
/** A ship in a layout. */
export type LaidShip = NonNullable<Layout['ships']>[number];
/** An admiral in a layout. */
export type LaidAdmiral = NonNullable<Layout['admirals']>[number];
