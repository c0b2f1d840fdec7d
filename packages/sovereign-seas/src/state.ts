import { idSchema, optionsSchema, stateHeader, textSchema, wholeSchema } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { actionSchema } from './actions.js';
import { eventSchema } from './events.js';
import { countSchema, forcesSchema, idsSchema } from './forces/schema.js';
import { frameSchema } from './frames.js';
import { bySideSchema, ownerSchema, powerSchema, sideSchema } from './nations.js';
import { options } from './options.js';
import { warSchema, yearSchema } from './scenarios/schema.js';

/** The most areas that a move's route keeps: more than any free circuit of any pack. */
export const LONGEST_ROUTE = 2001;
/** The score at which a side stops counting. */
export const MOST_POINTS = 1_000_000_000;
/** The round at which a battle stops counting. */
export const LAST_ROUND = 10_000;

/** The schemas from which core makes the common fields. */
export const headerParts = {
  game: 'sovereign-seas',
  player: sideSchema,
  options: optionsSchema(options),
  action: actionSchema,
  event: eventSchema,
} as const;

/** The fields that are the same in the state and in every view. */
export const openFields = {
  scenario: z.strictObject({ id: idSchema, title: textSchema }),
  /** The war being fought. */
  war: warSchema,
  year: yearSchema,
  /** The place in the year's sequence of play (4.0). */
  phase: z.enum(['bidding', 'forces', 'frigates', 'movement', 'combat', 'scoring', 'return', 'repairs']),
  /** The seat that plays each side. */
  seats: bySideSchema(sideSchema),
  /** Victory points, by side. */
  vp: bySideSchema(wholeSchema(-MOST_POINTS, MOST_POINTS)),
  /** The nations at war. The ports of the others are neutral. */
  active: z.array(powerSchema).max(4),
  /** The present owner of each port. */
  ports: z.record(idSchema, ownerSchema),
  /** The areas with a European control marker. */
  control: idsSchema,
  /** The area of each frigate marker. */
  frigates: bySideSchema(idsSchema),
  /** The areas with a Battle marker. */
  battles: idsSchema,
  /** The areas in which both sides disengaged this year (7.6). */
  abandoned: idsSchema,
  /** Leaders on the turn track. */
  absent: z.array(z.strictObject({ leader: idSchema, returns: wholeSchema(0, 4000) })).max(500),
  /** The leaders who have been killed. */
  dead: idsSchema,
  /** Ships sunk or captured this year, until they are scored. */
  losses: z.array(z.strictObject({ ship: idSchema, captured: z.boolean() })).max(2000),
  /** Ships sunk for the rest of the war (11.M). */
  lost: idsSchema,
  /** Prizes for which a nation is owed a ship (11.L). */
  prizes: z.array(z.strictObject({ ship: idSchema, nation: powerSchema })).max(2000),
  /** The year of this war's peace, once it has come (10.3.2). */
  peaceYear: yearSchema.nullable(),
  /** The year of this war's northern alliance, once it has come (11.I). */
  allianceYear: yearSchema.nullable(),
  /** Whether the Russians have left for good (11.O). */
  russiansGone: z.boolean(),
};

/** The whole position, with both sides' secrets. */
export const stateSchema = z.strictObject({
  ...stateHeader({ ...headerParts, frame: frameSchema }),
  ...openFields,
  /** The wars of a campaign that are still to come. */
  laterWars: z.array(warSchema).max(10),
  /** Whether Spain is at war from the start of every war (11.K). */
  spainEarly: z.boolean(),
  /** Each side's squadrons, reserve and leaders. */
  forces: bySideSchema(forcesSchema),
  /** Leaders of the war before who were drawn into this war's pools (10.2, 10.3). */
  veterans: idsSchema,
  /** French leaders set aside by the Revolution (11.C). */
  purged: idsSchema,
  /** The areas that England held last year (6.233). */
  besieged: idsSchema,
  /** The move in progress. */
  move: z
    .strictObject({
      side: sideSchema,
      squadron: idSchema,
      pointsLeft: wholeSchema(0, 10),
      /** Every area entered, in order. */
      route: z.array(idSchema).min(1).max(LONGEST_ROUTE),
      /** Has its present area once it has searched there, or failed to join, since it last entered it. */
      met: idsSchema,
      /** The owner's choice of the squadron that stays, should it combine under an equal leader. */
      keep: idSchema.nullable(),
      /** The port that it is running for, beyond its allowance (6.5). */
      bound: idSchema.optional(),
    })
    .nullable(),
  /** The battle in progress. */
  battle: z
    .strictObject({
      area: idSchema,
      gauge: sideSchema,
      /** The round of gunfire; 0 until battle is given. */
      round: wholeSchema(0, 1_000_000),
      /** Whether Europe began it with ships of several nations (7.5). */
      joint: z.boolean(),
      /** How many more enemy ships must be sunk or taken for Nelson to earn his year off (11.J). */
      nelsonNeeds: countSchema.nullable(),
    })
    .nullable(),
});
