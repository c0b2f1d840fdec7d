// The sentences of the player aids: orders for many, odds, workings and the score sheet.
import { defineRule } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { adjustmentsSchema, shipId } from '../../model/terms.js';

const count = z.number();

/** The words of the queries. */
export const aids = defineRule({
  sections: ['19.0'],
  messages: {
    /** The order that repeats last turn's assignments. */
    lastCrew: {},
    /** The order that loads every empty section. */
    roundShotForAll: {},
    /** The warning before a maneuver off the map. */
    leavesMap: { rule: '9.3', ship: shipId },
    /** The title of the dice that a ship attacks or defends with. */
    diceOf: { ship: shipId, isAttack: z.boolean() },
    /** The cell of the Damage Effects table that was read. */
    damageCell: { hits: count, roll: count, rigging: count, hull: count, crew: count },
    /** What was done to that cell. */
    damageAdjusted: {
      ...adjustmentsSchema.shape,
      rigging: count,
      hull: count,
      crew: count,
    },
    /** The cell of the Morale Effects table that was read. */
    moraleCell: { hits: count, roll: count, dice: count },
    /** The title of the smoke that a ship has laid. */
    smokeOf: { ship: shipId },
    /** The row of the smoke table that one section read. */
    smokeCell: { rule: '11.6', dice: count, smoke2: count, smoke1: count },
    /** The title of a ship's movement points. */
    movementPoints: { ship: shipId },
    /** Her base movement, from the wind positions. */
    baseMovement: { rule: '7.0', position: z.string().nullable(), others: z.array(z.string()) },
    /** Her hull bonus, from its table. */
    hullBonus: { rule: '7.0', hull: z.enum(['slow', 'average', 'fast']), roll: count },
    /** What her sail leaves of those points. */
    speedLeft: { speed: count },
    /** An attack's average damage. */
    attackOdds: { hits: count, rigging: count, hull: count, crew: count },
    /** One result of an attack. */
    netHits: { hits: count },
    /** The hits of one division of a crew, on average. */
    splitOdds: { hits: count },
    /** One result of it. */
    splitResult: { hits: count },
    /** The chance of a grapple. */
    grappleOdds: { chance: count },
    /** One result of a grapple. */
    grappleResult: { holds: z.boolean() },
    /** The chances of a round of melee. */
    meleeOdds: { own: count, enemy: count, wins: count, loses: count },
    /** One result of a round of melee. */
    meleeResult: { lead: count },
    /** The points for hits. */
    hitPoints: { hits: count, multiplier: count },
    /** The points for ships that have struck or been taken. */
    prizePoints: {},
    /** The scenario's bonus. */
    bonusPoints: {},
    /** The points that were bid. */
    bidPoints: {},
    /** The end of the game. */
    endsOnLoss: { rule: '18.0', ships: z.array(shipId) },
    /** The win on points. */
    winOnPoints: { margin: count },
  },
}).with();
