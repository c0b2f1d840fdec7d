// A position in the game's own words. Whatever is left out has a quiet default.
import type { DeepReadonly } from '@age-of-sail/core';
import { idSchema, wholeSchema } from '@age-of-sail/core/authoring';
import { layoutHeader, REFEREE_MOMENTS } from '@age-of-sail/core/testing';
import * as z from 'zod';
import { engine } from '../game.js';
import { areaId, leaderId, portId, shipId, squadronId } from '../model/ids.js';
import { ownerSchema, powerSchema, sideSchema } from '../model/nations.js';
import { countSchema } from '../model/pieces.js';
import { LAST_ROUND, LONGEST_ROUTE, MOST_POINTS } from '../model/position.js';
import { returnYearSchema, yearSchema } from '../model/war.js';
import { scenarioSchema } from '../pack/scenarios/schema.js';
import { bidSchema } from '../rules/turn/bidding.js';

const momentSchema = z.enum([
  'bid',
  'chooseSide',
  'newWar',
  'newYear',
  'demobilize',
  'draw',
  'prize',
  'reorganize',
  'placeSquadron',
  'frigates',
  'orders',
  'move',
  'search',
  'station',
  'wear',
  'combine',
  'endOfMovement',
  'chooseBattle',
  'weatherGauge',
  'engage',
  ...REFEREE_MOMENTS,
  'gunfire',
  'leaderDie',
  'retreat',
  'reform',
  'control',
  'capture',
  'score',
  'return',
  'repair',
]);

const areas = z.array(areaId).max(200);
const points = wholeSchema(-MOST_POINTS, MOST_POINTS).optional();

const shipSchema = z.strictObject({
  /** Her counter in the pack. */
  id: shipId,
  /** The squadron that she is in. Its line is in the order of this list (5.3). */
  squadron: squadronId.optional(),
  /** The area in which she is at sea, in her side's squadron there. */
  area: areaId.optional(),
  /** The port in whose reserve she lies (3.5). */
  port: portId.optional(),
  /**
   * Where she is instead: just drawn (5.1), falling back from the battle (7.31), sunk or captured and not yet done
   * with (8.3, 11.L), or lost for the war (11.M).
   */
  status: z.enum(['new', 'retreating', 'sunk', 'captured', 'lost']).optional(),
  /** Her points of damage (7.31). */
  damage: wholeSchema(0, 1000).optional(),
  /** The leader aboard her (6.4). */
  leader: leaderId.optional(),
  /** The nation that is owed a ship for having taken her; England or France if she is just `captured` (11.L). */
  captor: powerSchema.optional(),
  /** Whether she stands for a prize, and so serves this year only (11.L). */
  standsForPrize: z.boolean().optional(),
  /** Whether she began the year in a neutral port. Until movement ends, she did if she waits in one (6.22). */
  beganNeutral: z.boolean().optional(),
  /** Whether she has left port this year, which delays her repair. She has if she is at sea (11.D). */
  sailed: z.boolean().optional(),
});

const squadronSchema = z.strictObject({
  /** Its marker in the pack. With no ships it is a decoy (3.42, 6.61). */
  id: squadronId,
  /** The area in which it is at sea. Where both sides are at sea, there is a Battle marker (6.5). */
  area: areaId.optional(),
  /** The port in which it lies. */
  port: portId.optional(),
  /** The number by which the opponent knows it; the lowest that is free if left out. */
  token: countSchema.min(1).optional(),
  /** Whether it has had its move this year. It has if it is at sea (4.B). */
  moved: z.boolean().optional(),
  /** Whether it has an On Station marker (11.A1). */
  onStation: z.boolean().optional(),
  /** Its Long Voyage markers (11.A2). */
  voyages: wholeSchema(0, 3).optional(),
});

const leaderSchema = z.strictObject({
  /** His counter in the pack. */
  id: leaderId,
  /**
   * In play (the default), on the turn track (7.4), killed, set aside by the Revolution (11.C), or carried over from
   * the war before into this war's pool (10.2, 10.3).
   */
  status: z.enum(['ashore', 'away', 'dead', 'purged', 'pool']).optional(),
  /** The year in which he comes back from the turn track; two years on if he is just `away` (7.4). */
  returns: returnYearSchema.optional(),
});

/** A position as a player would describe it. */
export const layoutSchema = z.strictObject({
  ...layoutHeader(engine),
  /** The scenario's id, or one of your own (10.0); the pack's first if left out. It gives no ships: those are listed here. */
  scenario: z.union([idSchema, scenarioSchema]).optional(),
  /** The turn, counted from 1 through a whole campaign (4.0). Left out, it is the second, or the first for a set-up. */
  turn: wholeSchema(1, 10_000).optional(),
  /** The calendar year, which may be given in the place of `turn` (4.0). */
  year: yearSchema.optional(),
  /**
   * The moment (4.0). One that is named after a kind of decision stops at that question; if the pieces give no cause to
   * ask it, the layout is refused with what is lacking. Any other runs on to the next question or, with `dice:
   * 'manual'`, to the first roll, which `applyScripted` can supply. Left out, play runs on from a side's turn in the
   * Movement Phase.
   */
  at: momentSchema.optional(),
  /**
   * Whose moment it is: the side that places, moves, has the weather gauge or attacks ports, or the seat that won the
   * bid. England if left out, but Europe places the first squadron (3.7).
   */
  side: sideSchema.optional(),
  /**
   * Where the moment's move, search or battle is (3.2). Ships and squadrons that name no place are there. Left out, it
   * is where the squadrons are, or else off England's first port: the English Channel in the default pack.
   */
  area: areaId.optional(),
  /** Whether the other side has passed, in placing frigates or in moving (4.B, 6.32). */
  opponentPassed: z.boolean().optional(),
  /** Whether Europe has already moved the first of its two squadrons in a row (4.B). */
  secondMove: z.boolean().optional(),
  /**
   * The ships in play or lost (3.41). One that names no place is where the moment is, or else in her side's first
   * squadron. A counter need not be marked for the war, but its nation must be at war.
   */
  ships: z.array(shipSchema).max(2000).optional(),
  /**
   * The squadron markers (3.42). One need be listed only to say where it is or what it carries. Others are taken as
   * ships need them. One with no place lies in a port of its nation, unless the moment needs it at sea.
   */
  squadrons: z.array(squadronSchema).max(100).optional(),
  /** The leaders who are aboard no ship (3.45). All others are in their pools. */
  leaders: z.array(leaderSchema).max(500).optional(),
  /** The move in progress, at `move`, `search`, `station`, `wear` and `combine` (6.1). Left out, it has just begun. */
  move: z
    .strictObject({
      /** The squadron that is moving; its side's first at sea if left out. */
      squadron: squadronId.optional(),
      /** Every area that it has entered, ending with the one that it is in (6.1). */
      route: z.array(areaId).min(1).max(LONGEST_ROUTE).optional(),
      /** The movement points that it has spent; what its route costs if left out (6.1). */
      pointsSpent: wholeSchema(0, 10).optional(),
      /** Whether it has failed to join the battle in its area (6.5). */
      failedToJoin: z.boolean().optional(),
      /** The port that it is running for, beyond its allowance (6.5). */
      runningFor: portId.optional(),
      /** The points of wear and tear that it has rolled; 1 if left out (11.A). */
      wear: wholeSchema(1, 18).optional(),
    })
    .optional(),
  /** The battle in progress, at `gunfire`, `leaderDie`, `retreat` and `reform` (7.1). */
  battle: z
    .strictObject({
      /** The round that is about to be fired or, at `retreat` and `reform`, has just been; 1 if left out (7.3). */
      round: wholeSchema(1, LAST_ROUND).optional(),
      /** After the first fire: whether Europe began with several nations; as its line stands if left out (7.5). */
      jointCommand: z.boolean().optional(),
      /** After the first fire: how many more ships Nelson needs; three in four of those left if left out (11.J). */
      nelsonNeeds: countSchema.optional(),
    })
    .optional(),
  /** The area of each frigate marker at sea (6.32). */
  frigates: z
    .strictObject({
      /** England's. */
      england: areas.optional(),
      /** Europe's. */
      europe: areas.optional(),
    })
    .optional(),
  /**
   * The areas with a European control marker. Left out, they are the war's opening ones until its first movement is
   * over, and then none (8.1).
   */
  control: areas.optional(),
  /** The owner of each port that has changed hands (6.23). */
  ports: z.record(idSchema, ownerSchema).optional(),
  /** Victory points, with any bid or handicap that has been given (8.2). */
  score: z
    .strictObject({
      /** England's. */
      england: points,
      /** Europe's. */
      europe: points,
    })
    .optional(),
  /** The areas in which both sides disengaged this year (7.6). */
  abandoned: areas.optional(),
  /** The areas that England held last year, toward a siege of two years (6.233). */
  besieged: areas.optional(),
  /** At `capture`, the areas from which the side has attacked a port this year (6.23). */
  attackedFrom: areas.optional(),
  /** The year of this war's peace. Left out, it has not come or, if it must have, came as early as it could (10.3.2). */
  peaceYear: yearSchema.optional(),
  /** The year of this war's northern alliance, if it has come (11.I). */
  allianceYear: yearSchema.optional(),
  /** Whether the Russians have left for good. They have from 1801 (11.O). */
  russiansGone: z.boolean().optional(),
  /** At `chooseSide`, the winning bid (11.E). */
  bid: bidSchema.optional(),
  /** Whether each seat plays the side of the other's name, after the bidding (11.E). */
  sidesSwapped: z.boolean().optional(),
});

/**
 * A position as a player would describe it: plain JSON, in which all that is left out has a quiet default. Nothing is
 * in play but what it lists. Whatever only an optional rule brings, such as a Russian or a prize, switches that rule
 * on. It holds no sightings and no half-made secret picks: apply actions to the state for those.
 */
export interface Layout extends DeepReadonly<z.input<typeof layoutSchema>> {}
/** A moment of the sequence of play that a layout can name. */
export type Moment = NonNullable<Layout['at']>;
/** A ship in a layout. */
export type LaidShip = NonNullable<Layout['ships']>[number];
/** A squadron in a layout. */
export type LaidSquadron = NonNullable<Layout['squadrons']>[number];
/** A leader in a layout who is aboard no ship. */
export type LaidLeader = NonNullable<Layout['leaders']>[number];
