import type { DeepReadonly } from '@age-of-sail/core';
import { idSchema, packHeader, sourceSchema, textSchema, wholeSchema } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { effectSchema } from '../model/effects.js';
import { scenarioSchema } from '../model/scenario.js';
import {
  blockKindSchema,
  byNationSchema,
  bySideSchema,
  destinationSchema,
  happeningSchema,
  hexSchema,
  ids,
  nationSchema,
  seasonSchema,
  sideSchema,
} from '../model/terms.js';
import { chartSchema, conseilMarkersSchema, portsSchema, tracksSchema, windsSchema } from './map-schema.js';
import {
  admiralsSchema,
  daySchema,
  fateSchema,
  gridSchema,
  searchSchema,
  shipCountersSchema,
  tacticsSchema,
  weatherSchema,
} from './table-schema.js';

const points = wholeSchema(0, 100);
const delay = wholeSchema(1, 36);

const calendarSchema = z.strictObject({
  source: sourceSchema,
  /** Its spaces in order (5.1). */
  turns: z
    .array(
      z.strictObject({
        /** Its id. */
        id: idSchema,
        /** Its printed name. */
        title: textSchema,
        season: seasonSchema,
        /** Whether it is in the hurricane season (6.7). */
        hurricanes: z.boolean(),
        /** How many provisions chits are drawn (5.12). */
        provisions: wholeSchema(0, 10),
        /** Whether an Admiralty event is drawn (5.11). */
        admiralty: z.boolean(),
        /** The events that happen on this date (15.1). */
        events: z.array(happeningSchema).max(5),
      }),
    )
    .min(1)
    .max(108),
});

const chitsSchema = z.strictObject({
  source: sourceSchema,
  /** The chits. */
  list: z
    .array(
      z.discriminatedUnion('kind', [
        z.strictObject({
          /** Its id. */
          id: idSchema,
          /** A wind chit, which activates one sea area (6.3). */
          kind: z.literal('wind'),
          /** The id of the wind that it brings. */
          wind: idSchema,
          /** The movement points that it gives (9.2). */
          points: wholeSchema(1, 20),
        }),
        z.strictObject({
          /** Its id. */
          id: idSchema,
          /** A bonus move for one side (6.4). */
          kind: z.literal('bonus'),
          side: sideSchema,
          /** How far the bonus move goes (9.6). */
          hexes: wholeSchema(1, 20),
        }),
        z.strictObject({
          /** Its id. */
          id: idSchema,
          /** An Initiative chit. The second ends the turn (6.5). */
          kind: z.literal('initiative'),
        }),
        z.strictObject({
          /** Its id. */
          id: idSchema,
          /** A weather chit (6.6). */
          kind: z.literal('weather'),
          /** The face that stands for the roll of the weather zone; null if that is rolled (6.6). */
          die: wholeSchema(1, 6).nullable(),
          /** Whether that face applies only in the hurricane season (6.6). */
          hurricanesOnly: z.boolean(),
        }),
      ]),
    )
    .max(60),
  /** The provisions chits in their cup (5.12). */
  provisions: z.strictObject({
    /** How many let a fleet sail. */
    maySortie: wholeSchema(0, 10),
    /** How many do not. */
    mayNot: wholeSchema(0, 10),
  }),
});

const blocksSchema = z.strictObject({
  source: sourceSchema,
  /** The blocks. */
  list: z
    .array(
      z.strictObject({
        /** Its id. */
        id: idSchema,
        /** Its name. */
        title: textSchema,
        side: sideSchema,
        kind: blockKindSchema,
      }),
    )
    .max(100),
  /** The Spanish Gold (7.3). */
  gold: z.strictObject({
    /** The port in which it starts. */
    port: idSchema,
    /** The Spanish ships that its escort must have. */
    escort: wholeSchema(1, 30),
    /** The ports to which it may be brought. */
    destinations: ids(10).min(1),
    /** The id of the objective area whose Napoleon chit it wins. */
    objective: idSchema,
  }),
});

const manpowerSchema = z.strictObject({
  source: sourceSchema,
  /** Each navy's points a turn at the start (5.2.1). */
  start: byNationSchema(wholeSchema(0, 50)),
  /** The level to which the draft raises Spain's (5.2.1). */
  spanishDraft: wholeSchema(0, 50),
  /** Making ready the Expeditions and the Transport (5.2.1). */
  convoys: z.strictObject({
    /** The steps on their track after which one is ready. */
    ready: wholeSchema(1, 20),
    /** The manpower that each step costs. */
    cost: bySideSchema(wholeSchema(1, 20)),
    /** What a step costs the British during a rising in Ireland (22.3.2). */
    costInRising: wholeSchema(1, 20),
    /** The ports in which one that is ready may appear. */
    ports: bySideSchema(ids(10).min(1)),
  }),
});

const objectivesSchema = z.strictObject({
  source: sourceSchema,
  /** The objective areas (21.2). */
  areas: z
    .array(
      z.strictObject({
        /** Its id. */
        id: idSchema,
        /** Its name. */
        title: textSchema,
        /** Whether it gets a Napoleon chit. */
        napoleon: z.boolean(),
        /** Whether it gets a Pitt chit. */
        pitt: z.boolean(),
      }),
    )
    .max(20),
  /** The victory points on each of the Napoleon chits (21.3). */
  napoleon: z.array(points).max(20),
  /** The victory points on each of the Pitt chits (21.3). */
  pitt: z.array(points).max(20),
  /** The Emperor's Directives (21.4). */
  directives: z
    .array(
      z.strictObject({
        /** The id of the objective area that it names. */
        id: idSchema,
        /** How many raids there carry it out. */
        raids: wholeSchema(1, 10),
        /** Its victory points. */
        points,
      }),
    )
    .max(20),
  /** How many raids in an area win its Pitt chit (21.1). */
  raidsForPitt: wholeSchema(1, 10),
  /** What Algiers is worth (23.1). */
  algiers: z.strictObject({
    /** The id of its port. */
    port: idSchema,
    /** The victory points for the side that holds it. */
    points,
    /** The port that cannot repair while the Allies hold it (5.2.3). */
    supplies: idSchema,
  }),
});

const sitesSchema = z.strictObject({
  source: sourceSchema,
  /** The sites. */
  list: z
    .array(
      z.strictObject({
        /** A port's id, or a hex. */
        id: destinationSchema,
        /** The id of its objective area, if it lies in one (21.2). */
        area: idSchema.nullable(),
        /** The strength of its defences (22.2, 22.3). */
        defence: wholeSchema(1, 100),
        /** Whether it can be raided (22.2). */
        raid: z.boolean(),
        /** The side that can invade it, if either can (22.3). */
        invader: sideSchema.nullable(),
        /** The navies whose ships may not take part in an attack on it (22.0). */
        barred: z.array(nationSchema).max(3),
        /** Whether its port passes to the Allies when they invade it (22.3). */
        falls: z.boolean(),
        /** What an invasion brings about: a rising in Ireland, or British ships sent to India (22.3.2). */
        aftermath: z.enum(['rising', 'india']).nullable(),
      }),
    )
    .max(40),
  /** The invasion across the Channel (22.4). */
  channel: z.strictObject({
    hex: hexSchema,
    /** The strength of England's defences. */
    defence: wholeSchema(1, 100),
  }),
});

const eventsSchema = z.strictObject({
  source: sourceSchema,
  /** The events that a roll can bring. */
  random: z
    .array(
      z.strictObject({
        /** The event. */
        id: happeningSchema,
        /** The total of two dice that brings it. */
        roll: wholeSchema(2, 12),
      }),
    )
    .max(14),
  /** What random and dated events do besides what the rules say (15.0). */
  extras: z
    .array(
      z.strictObject({
        /** The event. */
        id: happeningSchema,
        /** What follows it, in order. */
        effects: z.array(effectSchema).max(8),
      }),
    )
    .max(14)
    .optional(),
  /** What events add to manpower (5.2.1). */
  manpower: z.strictObject({
    /** What the Dutch navy adds to France's level. */
    dutchNavy: wholeSchema(0, 20),
    /** What Lord Barham adds to Britain's level. */
    barham: wholeSchema(0, 20),
    /** What the Sea Fencibles add to Britain's level. */
    seaFencibles: wholeSchema(0, 20),
    /** The points that Spain's surge gives once. */
    spanishSurge: wholeSchema(0, 20),
    /** The points that France's surge gives once. */
    frenchSurge: wholeSchema(0, 20),
  }),
  /** The port from which an Allied sortie brings Lord Barham's event at once. */
  barhamPort: idSchema,
  /** The turns for which privateers take a frigate away. */
  privateersDelay: delay,
  /** The admirals who fall ill. */
  illness: z.strictObject({
    /** The id of the one who comes back. */
    recovers: idSchema,
    /** The turns for which he is away. */
    delay,
    /** The id of the one who does not. */
    retires: idSchema,
  }),
  /** St Cyr's march on Naples. */
  stCyr: z.strictObject({
    /** The id of the Admiralty event that it brings. */
    order: idSchema,
    /** The last space on the turn track at which it can happen. */
    lastTurn: wholeSchema(1, 108),
  }),
});

const taskSchema = z.discriminatedUnion('kind', [
  z.strictObject({
    /** An Expedition must come Inshore at a port, or else the port falls as if invaded. */
    kind: z.literal('garrison'),
    /** The id of that port. */
    port: idSchema,
  }),
  z.strictObject({
    /** An Expedition must come Inshore at the port of an ally. Success also forbids the Channel crossing. */
    kind: z.literal('alliance'),
    /** The id of that port. */
    port: idSchema,
  }),
  z.strictObject({
    /** An Expedition must cross the Atlantic. */
    kind: z.literal('crossing'),
    /** Where it must land. */
    landfall: destinationSchema,
    /** Whether failure takes the United States a step toward war. */
    tension: z.boolean(),
  }),
  z.strictObject({
    /** A fleet must be in a hex. */
    kind: z.literal('escort'),
    hex: hexSchema,
    /** The undamaged ships that it must have. */
    ships: wholeSchema(1, 50),
  }),
  z.strictObject({
    /** Algiers must be invaded, or won by an admiral there, with one roll a turn. On failure the Allies hold it. */
    kind: z.literal('barbary'),
    /** What is added to his seniority to give the roll that he needs on two dice. */
    margin: wholeSchema(-12, 12),
  }),
  z.strictObject({
    /** A fleet must be Inshore at an Allied European port when the event is due, to fire rockets into it. */
    kind: z.literal('rockets'),
    /** The ships that are wrecked, for each face of the die. */
    wrecks: z.array(wholeSchema(0, 10)).length(6),
  }),
  z.strictObject({
    /** An incident with the United States, which asks nothing of the British. It is a step toward war. */
    kind: z.literal('incident'),
  }),
]);

const admiraltySchema = z.strictObject({
  source: sourceSchema,
  /** The events. */
  list: z
    .array(
      z.strictObject({
        /** Its id. */
        id: idSchema,
        /** Its name. */
        title: textSchema,
        /** Whether it can be drawn. One that cannot is brought by another event (5.11). */
        inCup: z.boolean(),
        /** The victory points that the Allies score if it fails. */
        points,
        /** What it asks of the British. */
        task: taskSchema,
      }),
    )
    .max(20),
  /** The turns from when an event is drawn, or brought by another, until it is settled (5.11). */
  delay,
  /** The names of the steps that the United States takes, from peace to war, which costs Britain a frigate. */
  tension: z.array(textSchema).min(2).max(10),
  /** The Allies' victory points for that war (23.1). */
  warPoints: points,
});

/** The shape of a pack: everything printed on the map, charts and counters. */
export const packSchema = z.strictObject({
  ...packHeader,
  /** The sea hexes of both charts, with their weather zones and narrows (2.2). */
  chart: chartSchema,
  /** The wind roses (9.4). */
  winds: windsSchema,
  /** The ports and their patrol zones (11.2). */
  ports: portsSchema,
  /** The Atlantic transit tracks (12.0). */
  tracks: tracksSchema,
  /** The destination markers of the Grand Conseil (10.2). */
  conseil: conseilMarkersSchema,
  /** The turn track, with its seasons and dated events (15.1). */
  calendar: calendarSchema,
  /** The activation chits (6.1). */
  chits: chitsSchema,
  /** The blocks of both sides (7.0). */
  blocks: blocksSchema,
  /** Every ship, with her ratings (2.4). */
  ships: shipCountersSchema,
  /** Every admiral, with his ratings and ability (8.0). */
  admirals: admiralsSchema,
  /** The manpower levels and costs (5.2). */
  manpower: manpowerSchema,
  /** The firepower look-up (18.2). */
  grid: gridSchema,
  /** The weather rolls and their damage (6.6). */
  weather: weatherSchema,
  /** The search modifiers (14.0). */
  search: searchSchema,
  /** The length of a battle (17.5). */
  day: daySchema,
  /** The tactics and the combat that each pair leads to (17.6, 17.8). */
  tactics: tacticsSchema,
  /** The rolls for ships and admirals after a battle (20.1, 20.4). */
  fate: fateSchema,
  /** The objective areas, their chits and the directives (21.0). */
  objectives: objectivesSchema,
  /** The raid and invasion sites (22.1). */
  sites: sitesSchema,
  /** The random events (15.0). */
  events: eventsSchema,
  /** The Admiralty events (5.10). */
  admiralty: admiraltySchema,
  /** The scenarios that can be played by id (3.0, 24.0). */
  scenarios: z.array(scenarioSchema).min(1).max(50),
});

/** The components of the game. */
export interface Pack extends DeepReadonly<z.infer<typeof packSchema>> {}
