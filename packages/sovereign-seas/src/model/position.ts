import type { DeepReadonly } from '@age-of-sail/core';
import { idSchema, textSchema, wholeSchema } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { areaId, leaderId, portId, shipId, squadronId } from './ids.js';
import { bySideSchema, ownerSchema, playerSchema, powerSchema, sideSchema } from './nations.js';
import { countSchema, forcesSchema, idsSchema, sightingSchema } from './pieces.js';
import { returnYearSchema, warSchema, yearSchema } from './war.js';

/** The most areas that a move's route keeps: more than any free circuit of any pack. */
export const LONGEST_ROUTE = 2001;
/** The score at which a side stops counting. */
export const MOST_POINTS = 1_000_000_000;
/** The round at which a battle stops counting. */
export const LAST_ROUND = 10_000;

/** The place in the year's sequence of play (4.0). */
export const phaseSchema = z.enum([
  'bidding',
  'forces',
  'frigates',
  'movement',
  'combat',
  'scoring',
  'return',
  'repairs',
]);

/** The fields that are the same in the state and in every view. */
export const openFields = {
  /** The scenario or campaign being played (10.0). */
  scenario: z.strictObject({
    /** Its id. */
    id: idSchema,
    /** Its name, as the pack or its author gives it. */
    title: textSchema,
  }),
  /** The war being fought (10.0). */
  war: warSchema,
  /** The year being played (4.0). */
  year: yearSchema,
  /** The place in the year's sequence of play (4.0). */
  phase: phaseSchema,
  /** The seat that plays each side (11.E). */
  seats: bySideSchema(playerSchema),
  /** Victory points, by side (8.5). */
  vp: bySideSchema(wholeSchema(-MOST_POINTS, MOST_POINTS)),
  /** The nations at war (10.0). The ports of the others are neutral. */
  active: z.array(powerSchema).max(4),
  /** The present owner of each port (6.2). */
  ports: z.record(idSchema, ownerSchema),
  /** The areas with a European control marker (8.1). */
  control: idsSchema,
  /** The area of each frigate marker (6.32). */
  frigates: bySideSchema(idsSchema),
  /** The areas with a Battle marker (6.5). */
  battles: idsSchema,
  /** The areas in which both sides disengaged this year (7.6). */
  abandoned: idsSchema,
  /** Leaders on the turn track (7.4). */
  absent: z
    .array(
      z.strictObject({
        leader: leaderId,
        /** The year in which he comes back. */
        returns: returnYearSchema,
      }),
    )
    .max(500),
  /** The leaders who have been killed (7.4). */
  dead: idsSchema,
  /** Ships sunk or captured this year, until they are scored (8.3). */
  losses: z
    .array(
      z.strictObject({
        /** The ship that was lost. */
        ship: shipId,
        /** Whether she was taken, and not sunk (11.L). */
        captured: z.boolean(),
      }),
    )
    .max(2000),
  /** Ships sunk for the rest of the war (11.M). */
  lost: idsSchema,
  /** Prizes for which a nation is owed a ship (11.L). */
  prizes: z
    .array(
      z.strictObject({
        /** The ship that was taken. */
        ship: shipId,
        /** Her captor. */
        nation: powerSchema,
      }),
    )
    .max(2000),
  /** The year of this war's peace, once it has come (10.3.2). */
  peaceYear: yearSchema.nullable(),
  /** The year of this war's northern alliance, once it has come (11.I). */
  allianceYear: yearSchema.nullable(),
  /** Whether the Russians have left for good (11.O). */
  russiansGone: z.boolean(),
};

/** The fields of a move that both sides can see. */
export const openMoveFields = {
  /** The side that is moving. */
  side: sideSchema,
  /** Every area entered, in order. */
  route: z.array(areaId).min(1).max(LONGEST_ROUTE),
  /** Holds the squadron's present area if it has searched there, or failed to join a battle, since entering (6.5). */
  met: idsSchema,
};

/** The fields of a battle that both sides can see. */
export const openBattleFields = {
  /** Where it is fought. */
  area: areaId,
  /** The side that has the weather gauge (7.2). */
  gauge: sideSchema,
  /** The round of gunfire; 0 until battle is given. */
  round: wholeSchema(0, 1_000_000),
  /** Whether Europe began it with ships of several nations (7.5). */
  joint: z.boolean(),
};

const moveSchema = z.strictObject({
  ...openMoveFields,
  /** The squadron that is moving. */
  squadron: squadronId,
  /** The movement points that it has left (6.1). */
  pointsLeft: wholeSchema(0, 10),
  /** The owner's choice of the squadron that stays, should it combine under an equal leader (6.1). */
  keep: squadronId.nullable(),
  /** The port that it is running for, beyond its allowance (6.5). */
  bound: portId.optional(),
});

const battleSchema = z.strictObject({
  ...openBattleFields,
  /** How many more enemy ships must be sunk or taken for Nelson to earn his year off (11.J). */
  nelsonNeeds: countSchema.nullable(),
});

/** The game's own fields of a state. */
export const positionSchema = z.strictObject({
  ...openFields,
  /** The wars of a campaign that are still to come (10.4, 10.5). */
  laterWars: z.array(warSchema).max(10),
  /** Whether Spain is at war from the start of every war (11.K). */
  spainEarly: z.boolean(),
  /** Each side's squadrons, reserve and leaders (3.5). */
  forces: bySideSchema(forcesSchema),
  /** What each side has shown the other this year. No rule reads it. */
  sightings: bySideSchema(z.array(sightingSchema).max(300)),
  /** Leaders of the war before who were drawn into this war's pools (10.2, 10.3). */
  veterans: idsSchema,
  /** French leaders set aside by the Revolution (11.C). */
  purged: idsSchema,
  /** The areas that England held last year (6.233). */
  besieged: idsSchema,
  /** The move in progress (6.1). */
  move: moveSchema.nullable(),
  /** The battle in progress (7.1). */
  battle: battleSchema.nullable(),
});

/** The game's own fields of a state. */
export interface Position extends DeepReadonly<z.infer<typeof positionSchema>> {}
