import { idSchema, sourceSchema, textSchema, wholeSchema } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { byAreaSchema, byNationSchema, combatSchema, ids } from '../model/terms.js';

const addition = wholeSchema(-20, 20);
const bySeason = z.strictObject({
  /** The modifier in winter. */
  winter: addition,
  /** The modifier in spring. */
  spring: addition,
  /** The modifier in summer. */
  summer: addition,
  /** The modifier in autumn. */
  autumn: addition,
});

/** The one grid for weather, gunfire, fate, raids and invasions: a row for each roll from 1, a column for each band. */
export const gridSchema = z.strictObject({
  source: sourceSchema,
  /** How many ships, or points of firepower, each column covers. */
  band: wholeSchema(1, 20),
  /** The firepower beyond the last column that adds 1 to the roll. */
  excessStep: wholeSchema(1, 100),
  /** The hits: a row for each roll from 1, and in it an entry for each column. */
  rows: z
    .array(z.array(wholeSchema(0, 500)).min(1).max(60))
    .min(1)
    .max(60),
});

/** Weather severity (6.7): the least severity of each kind, and the modifiers. */
export const weatherSchema = z.strictObject({
  source: sourceSchema,
  /** The least severity that is a gale (6.7). */
  gale: wholeSchema(1, 9),
  /** The least severity that is a storm (6.7). */
  storm: wholeSchema(1, 9),
  /** The least severity that is a hurricane, in the West Indies (6.7). */
  hurricane: wholeSchema(1, 9),
  /** The modifiers to severity, by sea area and season (6.7). */
  seasons: byAreaSchema(bySeason),
  /** The modifier to severity in the West Indies in the hurricane season (6.7). */
  hurricaneSeason: addition,
});

/** The search modifiers that the rules leave to the chart (14.0). */
export const searchSchema = z.strictObject({
  source: sourceSchema,
  /** The modifiers for the zone's weather. */
  weather: z.strictObject({
    /** The modifier in squalls. */
    squalls: addition,
    /** The modifier in a gale. */
    gale: addition,
    /** The modifier in a storm. */
    storm: addition,
    /** The modifier in a hurricane. */
    hurricane: addition,
  }),
  /** The modifiers for the season, by weather zone. */
  seasons: z
    .array(
      z.strictObject({
        /** The id of the weather zone. */
        id: idSchema,
        ...bySeason.shape,
      }),
    )
    .max(20),
  /** The modifier to a British search for the invasion barges (22.4). */
  barges: addition,
});

/** The Day of Battle chart (17.5): the highest total for one round, for two, and so on. */
export const daySchema = z.strictObject({
  source: sourceSchema,
  /** The highest total that gives one round, that gives two, and so on. */
  upTo: z.array(wholeSchema(-20, 40)).min(1).max(11),
  /** The modifiers for the season. */
  seasons: bySeason,
});

const markers = z
  .array(
    z.strictObject({
      /** Its id. */
      id: idSchema,
      /** Its name. */
      title: textSchema,
    }),
  )
  .min(1)
  .max(12);
const result = z.enum([...combatSchema.options, 'admiralsChoice', 'escape']);

/** The Combat Tactics Matrix (17.8). A cell has one result for equal sail and one for each fleet being the faster. */
export const tacticsSchema = z.strictObject({
  source: sourceSchema,
  /** The tactics markers of the windward fleet (17.6). */
  windward: markers,
  /** The tactics markers of the leeward fleet (17.6). */
  leeward: markers,
  /** A cell for each pair of tactics (17.8). */
  matrix: z
    .array(
      z.strictObject({
        /** Its id, by which a pack of changes names it. */
        id: idSchema,
        /** The id of the windward fleet's tactic. */
        windward: idSchema,
        /** The id of the leeward fleet's tactic. */
        leeward: idSchema,
        /** The result if both fleets carry the same sail. */
        sameSail: result,
        /** The result if only the windward fleet is under Full Sail. */
        windwardFull: result,
        /** The result if only the leeward fleet is under Full Sail. */
        leewardFull: result,
      }),
    )
    .max(144),
});

const dice = byNationSchema(wholeSchema(1, 10));

/** The fate of ships (20.1) and of admirals (20.4). */
export const fateSchema = z.strictObject({
  source: sourceSchema,
  /** The dice that a fleet rolls for the fate of its ships, by how it ended the battle (20.1). */
  dice: z.strictObject({
    /** For a fleet that won. */
    victorious: dice,
    /** For a fleet in a drawn battle. */
    draw: dice,
    /** For a fleet that withdrew. */
    withdrew: dice,
    /** Left out, it is the same as `withdrew`. */
    brokeOff: dice.exactOptional(),
    /** For a fleet of which most ships are wrecked. */
    majorityWrecked: dice,
    /** For a fleet that fled. */
    fled: dice,
    /** For a fleet of which every ship is wrecked. */
    allWrecked: dice,
  }),
  /** The modifiers to the roll for an admiral's fate (20.4). */
  admirals: z.strictObject({
    /** The modifier if some ship of his fleet was not hit. */
    unscathed: addition,
    /** What each round adds, by its type of combat. */
    perRound: z.strictObject({
      /** For a round of Running Battle. */
      runningBattle: addition,
      /** For a round of Break the Line. */
      breakTheLine: addition,
      /** For a round of Hot Action. */
      hotAction: addition,
      /** For a round of Withering Fire. */
      witheringFire: addition,
      /** For a round of Pell Mell Battle. */
      pellMell: addition,
    }),
    /** The lowest that the rounds' modifiers can come to together. */
    worst: addition,
  }),
});

const face = z.strictObject({
  /** Her firepower (18.2). */
  attack: wholeSchema(0, 20),
  /** The hits that it takes to damage or wreck her (18.3). */
  defence: wholeSchema(1, 20),
});
const ratings = {
  /** His Seamanship rating (8.5). */
  seamanship: wholeSchema(0, 6),
  /** His Command rating (8.5). */
  command: wholeSchema(1, 6),
};
const nation = z.enum(['british', 'french', 'spanish']);

/** The ship counters. */
export const shipCountersSchema = z.strictObject({
  source: sourceSchema,
  /** The sets of ratings that ships share. */
  classes: z
    .array(
      z.strictObject({
        /** Its id. */
        id: idSchema,
        /** The ratings of an undamaged ship. */
        sound: face,
        /** The ratings of a damaged ship. */
        damaged: face,
        /** The victory points for sinking her (23.1). */
        sunk: wholeSchema(0, 50),
        /** The victory points for bringing her in as a prize (23.1). */
        prize: wholeSchema(0, 50),
      }),
    )
    .max(400),
  /** The ships. */
  list: z
    .array(
      z.strictObject({
        /** Her id. */
        id: idSchema,
        /** Her name. */
        name: textSchema,
        /** Her navy. */
        nation,
        /** Her number of guns. */
        guns: wholeSchema(1, 200),
        /** The id of the class that has her ratings. */
        class: idSchema,
      }),
    )
    .max(400),
});

/** The admiral counters (8.0). `rivals` are the two whom Rosily may relieve, the one first held victorious first. */
export const admiralsSchema = z.strictObject({
  source: sourceSchema,
  /** The admirals. */
  list: z
    .array(
      z.strictObject({
        /** His id. */
        id: idSchema,
        /** His name. */
        name: textSchema,
        /** His navy. */
        nation,
        /** His place in his navy's list, on which 1 is the most senior (8.2). */
        seniority: wholeSchema(1, 40),
        ...ratings,
        /** Whether he can command only a squadron (8.3). */
        squadron: z.boolean(),
        /** His special ability, if he has one (8.6). */
        ability: z.enum(['administrator', 'fatalistic', 'nelsonTouch', 'firebrand']).nullable(),
        /** The id of the admiral who takes his place, if any does (8.1). */
        replacement: idSchema.nullable(),
      }),
    )
    .max(40),
  /** The ratings of each navy's generic admiral (8.4). */
  generic: byNationSchema(z.strictObject(ratings)),
  /** The Command rating of a fatalistic admiral when he despairs (8.6). */
  fatalisticCommand: wholeSchema(1, 6),
  /** What the administrator's ability applies to (8.6). */
  administrator: z.strictObject({
    /** The id of the Channel Fleet's block. */
    block: idSchema,
    /** The id of its weather zone. */
    zone: idSchema,
    /** The ids of its home ports. */
    ports: ids(10),
  }),
  /** The ids of the two whom Rosily may relieve. The first starts as the victorious one (20.7). */
  rivals: z.tuple([idSchema, idSchema]),
});
