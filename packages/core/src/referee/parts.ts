// What the rule for battles fought elsewhere declares, in every campaign.
import * as z from 'zod';
import { named } from '../text/tags.js';
import { admiralLine, battleReportSchema, damageSchema, fleetLine, shipLine } from './schemas.js';

const { ship } = shipLine;
const { admiral } = admiralLine;
const { side } = fleetLine;

const byReferee = {
  /** Only the referee reports. */
  player: z.literal('referee'),
};

/** The parts that a campaign's rule spreads beside its sections and its option `battlesElsewhere`. */
export const REFEREE_PARTS = {
  frames: {
    /** The players say where the battle is to be fought. */
    venue: {
      /** Each seat in turn may propose the campaign's own rules, and the other is then asked to agree. */
      step: z.enum(['first', 'second', 'firstAgrees', 'secondAgrees']),
    },
    /** The referee reports, line by line. */
    refereeReport: {
      /** The lines so far. */
      report: battleReportSchema,
    },
  },
  decisions: {
    /** Whether to leave the battle to the referee, or propose to settle it by the campaign's own rules. */
    venue: {},
    /** Whether to agree to settle the battle by the campaign's own rules. */
    agreeToSettle: {},
    /** For the referee: what became of a ship. */
    reportShip: { ship },
    /** For the referee: what became of an admiral. */
    reportAdmiral: { admiral },
    /** For the referee: how a fleet ended the battle. */
    reportFleet: { side },
  },
  actions: {
    /** Leaves the battle to the referee. */
    fightElsewhere: {},
    /** Proposes, or agrees, to settle the battle by the campaign's own rules. */
    settleHere: {},
    /** Reports what became of a ship. */
    reportShip: { ...byReferee, ...shipLine },
    /** Reports what became of an admiral. */
    reportAdmiral: { ...byReferee, ...admiralLine },
    /** Reports how a fleet ended the battle. The second of these closes the report, and the campaign goes on. */
    reportFleet: { ...byReferee, ...fleetLine },
  },
  events: {
    /** A player proposes to settle the battle by the campaign's own rules. */
    settlingProposed: {
      /** The seat that proposes it. */
      seat: named('seat'),
    },
    /** The other player agrees. */
    settlingAgreed: {},
    /** The battle goes to the referee, and a fleet is shown to all. */
    fleetReferred: {
      side,
      /** Its ships, with any prizes. */
      ships: z.array(ship).max(2000),
      /** Its named admirals. */
      admirals: z.array(admiral).max(500),
    },
    /** The report is closed, and a ship is not as she was. */
    shipReported: shipLine,
    /** The report is closed, and an admiral has come to harm. */
    admiralReported: admiralLine,
    /** The report is closed, and says how a fleet ended. */
    fleetReported: fleetLine,
  },
  refusals: {
    /** The report takes the ships, then the admirals, then the fleets, each as the order of battle lists them. */
    NOT_NEXT_IN_REPORT: {},
    /** The campaign, with its options, has no such fate or ending. */
    FATE_NOT_ALLOWED: {
      /** The fate or ending that was reported. */
      given: z.string(),
      /** Those that the campaign can take. */
      allowed: z.array(z.string()),
    },
    /** A ship that is afloat needs her damage, and one that is lost has none. */
    DAMAGE_OUT_OF_PLACE: { ship },
    /** A battle repairs nothing. */
    DAMAGE_TOO_LOW: {
      ship,
      /** The damage that she began with. */
      least: damageSchema,
    },
    /** So much damage would have sunk her. */
    DAMAGE_TOO_HIGH: {
      ship,
      /** The most that she can have and stay afloat. */
      most: damageSchema,
    },
    /** An admiral is captured only with a ship. */
    NO_SHIP_LOST: { admiral },
    /** The campaign has no drawn battles. */
    BOTH_FLEETS_STAND: {},
  },
};
