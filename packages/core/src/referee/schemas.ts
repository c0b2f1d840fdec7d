// What passes between a campaign and whoever fights its battles: one shape for every campaign.
import * as z from 'zod';
import type { DeepReadonly } from '../data/json.js';
import { idSchema, textSchema, wholeSchema } from '../data/validate.js';
import { named } from '../text/tags.js';

const MOST_SHIPS = 2000;
const MOST_ADMIRALS = 500;

/** Damage on the campaign's own scale. */
export const damageSchema = wholeSchema(0, 1000);
/** What can become of a ship. One that is `disabled` is afloat, but leaves her fleet for port. */
export const shipFateSchema = z.enum(['afloat', 'disabled', 'sunk', 'captured']);
/** What can become of an admiral. */
export const admiralFateSchema = z.enum(['unhurt', 'wounded', 'killed', 'captured']);
/** How a fleet can end a battle: still on the scene, gone in good order, or routed. */
export const fleetEndingSchema = z.enum(['stood', 'withdrew', 'fled']);

const shipSchema = z.strictObject({
  /** Her id in the campaign. */
  id: idSchema,
  /** Her name. */
  name: textSchema,
  /** The navy that built her, by the campaign's id for it. */
  nation: idSchema,
  /** Her rate. */
  guns: wholeSchema(0, 1000),
  /** Her damage as the battle begins: points in Sovereign of the Seas; in 1805, 1 is damaged and 2 is wrecked. */
  damage: damageSchema,
  /** The most damage that she can have and stay afloat. */
  mostDamage: damageSchema,
  /** Whether she is an enemy ship that this fleet has in tow. She cannot fight, and to capture her is to retake her. */
  prize: z.boolean(),
});

const admiralSchema = z.strictObject({
  /** His id in the campaign. */
  id: idSchema,
  /** His name. */
  name: textSchema,
  /** His navy, by the campaign's id for it. */
  nation: idSchema,
  /** His worth in battle: a leader's rating in Sovereign of the Seas, and his Command in 1805. */
  rating: wholeSchema(0, 100),
  /** His flagship, or `null` in a campaign that gives him none. */
  ship: idSchema.nullable(),
});

const fleetSchema = z.strictObject({
  /** Whose fleet it is. */
  side: idSchema,
  /** The seat that plays that side. */
  player: idSchema,
  /** The side's name, in the engine's language. */
  name: textSchema,
  /** The admiral who commands, or `null` if no named admiral does. */
  commander: idSchema.nullable(),
  /** The rating of whoever commands. */
  rating: wholeSchema(0, 100),
  /** Whether it is caught at anchor. */
  atAnchor: z.boolean(),
  /** Its ships: from the van to the rear, where the campaign keeps a line. */
  ships: z.array(shipSchema).min(1).max(MOST_SHIPS),
  /** Its named admirals, the commander among them. */
  admirals: z.array(admiralSchema).max(MOST_ADMIRALS),
});

/** The shape of an order of battle. */
export const orderOfBattleSchema = z.strictObject({
  /** The campaign game's id. */
  game: idSchema,
  /** The year of the battle. */
  year: wholeSchema(0, 9999),
  /** Where it is fought, in the engine's language. */
  place: textSchema,
  /** The weather there. A campaign that has none at sea gives `fair`. */
  weather: z.enum(['fair', 'squalls', 'gale', 'storm', 'hurricane']),
  /** The side that has the weather gauge. */
  windward: idSchema,
  /** The campaign's rounds of combat until nightfall, or `null` if it sets no limit. */
  rounds: wholeSchema(1, 1000).nullable(),
  /** The two fleets. */
  fleets: z.tuple([fleetSchema, fleetSchema]),
  /** What the campaign, with its options, can take in a report. */
  allows: z.strictObject({
    /** The fates of a ship. */
    ships: z.array(shipFateSchema).max(4),
    /** The fates of an admiral. */
    admirals: z.array(admiralFateSchema).max(4),
    /** The endings of a fleet. */
    fleets: z.array(fleetEndingSchema).max(3),
    /** Whether both fleets may stand at the end, as when night falls. */
    draw: z.boolean(),
  }),
});

/** One line of a report, on a ship. */
export const shipLine = {
  /** The ship. */
  ship: named('ship'),
  /** What became of her. One that is `disabled` is afloat, but leaves her fleet for port. */
  fate: shipFateSchema,
  /** All the damage that she now has, old and new; `null` if she is sunk or captured. */
  damage: damageSchema.nullable(),
};

/** One line of a report, on an admiral. */
export const admiralLine = {
  /** The admiral. */
  admiral: named('admiral'),
  /** What became of him. */
  fate: admiralFateSchema,
};

/** One line of a report, on a fleet. */
export const fleetLine = {
  /** Whose fleet it is. */
  side: named('side'),
  /** Whether it was still on the scene at the end, had gone in good order, or was routed. */
  ending: fleetEndingSchema,
};

/** The shape of a report, whole or in part. */
export const battleReportSchema = z.strictObject({
  /** What became of each ship. */
  ships: z.array(z.strictObject(shipLine)).max(2 * MOST_SHIPS),
  /** What became of each named admiral. */
  admirals: z.array(z.strictObject(admiralLine)).max(2 * MOST_ADMIRALS),
  /** How each fleet ended. The campaign's own rules then say who has won. */
  fleets: z.array(z.strictObject(fleetLine)).max(2),
});

/** All that a referee needs to have a campaign's battle fought elsewhere. */
export interface OrderOfBattle extends DeepReadonly<z.infer<typeof orderOfBattleSchema>> {}
/** One side's part of an order of battle. */
export interface BattleFleet extends DeepReadonly<z.infer<typeof fleetSchema>> {}
/** A ship in an order of battle. */
export interface BattleShip extends DeepReadonly<z.infer<typeof shipSchema>> {}
/** An admiral in an order of battle. */
export interface BattleAdmiral extends DeepReadonly<z.infer<typeof admiralSchema>> {}
/** What came of a battle that was fought elsewhere. */
export interface BattleReport extends DeepReadonly<z.infer<typeof battleReportSchema>> {}

/** The fields that a view has while the referee is asked. */
export const refereeViewFields = {
  /** The battle that is being fought elsewhere. */
  orderOfBattle: orderOfBattleSchema.optional(),
  /** What the referee has reported of it so far. Nothing takes effect until he has finished. */
  reportSoFar: battleReportSchema.optional(),
};
