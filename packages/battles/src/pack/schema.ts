import type { DeepReadonly } from '@age-of-sail/core';
import { idSchema, packHeader, sourceSchema, textSchema, wholeSchema } from '@age-of-sail/core/authoring';
import * as z from 'zod';

const { id, version } = packHeader;
const share = z.number().min(0).max(100);

const sourced = {
  /** Where these values come from. */
  source: sourceSchema,
};

const formationSchema = z.strictObject({
  ...sourced,
  /** How the two parallel lines lie to the wind. */
  attitude: z.enum(['reaching', 'beating']),
  /** The hexes from one bow to the next. */
  spacing: wholeSchema(2, 4),
  /** The hexes of open sea on each side of the fleets. */
  seaRoom: wholeSchema(5, 200),
});

const seaSchema = z.strictObject({
  /** The weather in Flying Colors. */
  weather: z.enum(['calm', 'normal', 'breezy']),
  /** Added to every broadside's firepower. */
  firepower: wholeSchema(-9, 9),
});

const weatherSchema = z.strictObject({
  ...sourced,
  /** With no bad weather. */
  fair: seaSchema,
  /** In squalls. */
  squalls: seaSchema,
  /** In a gale. */
  gale: seaSchema,
  /** In a storm. */
  storm: seaSchema,
  /** In a hurricane. */
  hurricane: seaSchema,
});

const counterSchema = z.strictObject({
  /** A class of counter in Flying Colors. */
  id: idSchema,
  /** The navy whose ships have it. */
  navy: idSchema,
  /** The guns that it stands for. A ship has her navy's counter that is nearest her own. */
  guns: wholeSchema(1, 1000),
});

const nationSchema = z.strictObject({
  /** The nation in the campaign. */
  id: idSchema,
  /** The nation in Flying Colors. */
  nation: idSchema,
  /** The navy whose counters its ships have. */
  navy: idSchema,
  /** Its audacity. */
  audacity: wholeSchema(0, 9),
  /** The wear that gives a sound ship her first damage. A wear of 1 is every hull hit on both faces of her counter. */
  damagedAt: share,
  /** The wear at which she founders after the battle. The damage between is in even steps. */
  foundersAt: share,
});

const gradeSchema = z.strictObject({
  /** A grade of commander in Flying Colors. */
  id: idSchema,
  /** The rating that it stands for. An admiral has the grade that is nearest his own. */
  rating: wholeSchema(0, 100),
});

const sideSchema = z.strictObject({
  /** A side's name in an order of battle. */
  id: textSchema,
  /** What Flying Colors calls its fleet. */
  name: textSchema,
});

const campaignSchema = z.strictObject({
  /** The campaign game's id. */
  id: idSchema,
  ...sourced,
  /** The hexes between the lines. */
  gap: wholeSchema(2, 100),
  /** Added to every broadside's firepower, with the weather's. */
  firepower: wholeSchema(-9, 9),
  /** The turns of a battle, before those for its rounds. */
  turns: wholeSchema(1, 500),
  /** The turns for each of the campaign's rounds of daylight. */
  turnsPerRound: wholeSchema(0, 50),
  /** The share of her hull that a ship with the most damage has lost at the start. Less damage costs in proportion. */
  hullAtMostDamage: share,
  /** Her rigging hits, likewise. */
  riggingAtMostDamage: wholeSchema(0, 14),
  /** The wear that the loss of all her rigging counts for. */
  riggingWear: share,
  /** What a ship's new wear is multiplied by if her fleet leaves the battle, since her hurts then go untended. */
  retreatWear: share,
  /** A ship that has struck, but has not been boarded, gets away with her fleet if she has fewer rigging hits than this. */
  escapesBelow: wholeSchema(0, 16),
  /** The fate of an admiral who fails his roll for life. The campaigns kill far fewer than Flying Colors does. */
  fallen: z.enum(['killed', 'wounded']),
  /** The share of its ships that a fleet must lose before an admiral is lost. Short of that he recovers, or shifts his flag. */
  admiralsAtRiskFrom: z.number().min(0).max(1),
  /** The sides whose names do not suit a fleet. */
  sides: z.array(sideSchema).max(20),
  /** Its nations. */
  nations: z.array(nationSchema).min(1).max(50),
  /** Its admirals' grades. */
  grades: z.array(gradeSchema).min(1).max(50),
});

/** The shape of a conversion between the campaigns and Flying Colors. */
export const packSchema = z.strictObject({
  id,
  version,
  /** How the fleets are laid out. */
  formation: formationSchema,
  /** The sea in each of a campaign's kinds of weather. */
  weather: weatherSchema,
  /** The counters that ships are given. */
  counters: z.strictObject({
    ...sourced,
    /** The entries. */
    list: z.array(counterSchema).min(1).max(1000),
  }),
  /** What is particular to each campaign. */
  campaigns: z.array(campaignSchema).max(50),
});

/** A conversion between the campaigns and Flying Colors. */
export interface Pack extends DeepReadonly<z.infer<typeof packSchema>> {}
/** One campaign's part of a conversion. */
export type CampaignTerms = Pack['campaigns'][number];
/** One nation's part of a conversion. */
export type NationTerms = CampaignTerms['nations'][number];
