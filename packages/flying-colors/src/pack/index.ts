import type { Source } from '@age-of-sail/core';
import { counters, ships } from './counters.js';
import { deck } from './deck.js';
import { hitResults } from './hit-tables.js';
import { builtInScenarios } from './scenarios/index.js';
import type { Pack } from './schema.js';

const rulebook = (note: string): Source => ({ kind: 'rulebook', note });
const found = (note: string): Source => ({ kind: 'public', note });
const reconstructed = (note: string): Source => ({ kind: 'reconstructed', note });
const LOST_TABLE = reconstructed('The printed table was not found; made in the style of the known tables.');

const row = (shadedThrough: number, ...values: number[]) => ({
  byRange: Array.from({ length: 10 }, (_, index) => values[index] ?? null),
  shadedThrough,
});

const grade = (id: string, range: number, quality: number, hurtRange: number, hurtQuality: number, points: number) => ({
  id,
  fit: { range, quality },
  wounded: { range: hurtRange, quality: hurtQuality },
  points,
});

const OUT = { out: true, hull: 0, rigging: 0 };
const burn = (hull: number, rigging: number) => ({ out: false, hull, rigging });

/** The charts, counters, cards and scenarios that come with the library. */
export const defaultPack: Pack = {
  id: 'flying-colors',
  version: 1,
  movement: {
    source: rulebook('3.6.2, 3.6.3'),
    running: { plain: 4, full: 6 },
    reaching: { plain: 5, full: 8 },
    beating: { plain: 2, full: 3 },
  },
  windChange: { source: found("GMT's player aid of 2006."), die: 'd10', first: 5, rows: [0, 1, 1, 2, -1] },
  tacking: { source: found("GMT's player aid of 2006."), die: 'd10', first: 0, rows: [null, 0, 0, 1, 1, 1, 2] },
  tackingModifiers: {
    source: found("GMT's player aid of 2006; the two minus signs are inferred."),
    damaged: -1,
    enemyNear: -1,
    nearWithin: 3,
    enemyFar: 1,
    farBeyond: 10,
  },
  firepower: {
    source: found("GMT's charts of 2012 and 2020; the shading is from two fan programs that agree."),
    rows: {
      '(1)': row(5, 19, 16, 14, 11, 10, 8, 6, 4, 3, 2),
      1: row(5, 17, 14, 12, 9, 8, 7, 5, 3, 2, 2),
      2: row(4, 15, 12, 10, 7, 6, 5, 3, 2, 2, 1),
      3: row(3, 12, 9, 8, 6, 5, 4, 2, 2, 1, 0),
      4: row(3, 10, 7, 6, 5, 4, 3, 2, 1, 0),
      5: row(3, 7, 5, 4, 3, 2, 2, 1, 0),
      6: row(2, 4, 3, 3, 2, 1, 1, 0),
      G: row(1, 3, 2, 2, 1, 0),
      T: row(1, 2, 1, 1, 0, 0),
    },
  },
  carronades: {
    source: rulebook('3.7.10'),
    lines: [
      { id: 'british-3', nations: ['british'], shape: null, range: 3, early: 1, late: 1 },
      { id: 'british-1', nations: ['british'], shape: null, range: 1, early: 1, late: 1 },
      { id: 'american-3', nations: ['american'], shape: null, range: 3, early: 0, late: 1 },
      { id: 'american-1', nations: ['american'], shape: null, range: 1, early: 1, late: 1 },
      { id: 'french-dutch-3', nations: ['french', 'dutch'], shape: null, range: 3, early: 0, late: 1 },
      { id: 'spanish-1', nations: ['spanish'], shape: null, range: 1, early: 0, late: 1 },
      { id: 'hexagon', nations: [], shape: 'hexagon', range: 3, early: 1, late: 1 },
      { id: 'square', nations: [], shape: 'square', range: 3, early: 2, late: 2 },
    ],
  },
  hitsOnLargeShips: {
    source: found('Figures from the fan program Flying Colors Commander (2011), with four evident slips corrected.'),
    ...hitResults,
  },
  hitsOnSmallShips: { source: reconstructed('Not found; the table for large ships stands in.'), ...hitResults },
  evasion: { source: LOST_TABLE, succeedsOn: 6, perThreeRiggingHits: -1 },
  collision: { source: LOST_TABLE, foulsOn: 4, fullSail: 2 },
  grappling: { source: LOST_TABLE, succeedsOn: 8, helplessTarget: 2, fullSail: -2 },
  disengagement: { source: LOST_TABLE, fromFoulOn: 6, fromGrappleOn: 8 },
  fire: {
    source: LOST_TABLE,
    die: 'd10',
    first: 2,
    rows: [OUT, burn(0, 1), burn(0, 1), burn(1, 1), burn(1, 1), burn(1, 1), burn(2, 2)],
  },
  fireSpread: { source: LOST_TABLE, spreadsOn: 5 },
  grounding: { source: LOST_TABLE, agroundUpTo: 5, shallows: 0, shoal: -3 },
  counters,
  register: {
    source: found(
      "Erik Mejer Hansen's Flying Colors Player Aid app (2012). The last eight ships were not in it: their classes are reconstructed.",
    ),
    ships,
  },
  commanders: {
    source: reconstructed('Four grades built round the one commander counter that was found, which is "able".'),
    grades: [
      grade('outstanding', 8, 4, 5, 2, 8),
      grade('able', 6, 2, 4, 1, 5),
      grade('ordinary', 5, 1, 3, 0, 3),
      grade('poor', 4, 0, 2, 0, 2),
    ],
  },
  battery: { source: reconstructed('No battery values were found.'), rate: '4', capacity: 6, points: 0 },
  maps: {
    source: reconstructed('Hex counts estimated from the size of a sheet.'),
    sheet: { columns: 34, rows: 52 },
    duel: { radius: 14, areaWidth: 5, areaDepth: 2 },
  },
  duelAreas: {
    source: reconstructed('Equal chances for the five areas.'),
    die: 'd10',
    first: 0,
    rows: [1, 1, 2, 2, 3, 3, 4, 4, 5, 5],
  },
  deck: { source: reconstructed('No card faces were found: a low card acts first and pays for it.'), cards: deck },
  outOfCommandCard: {
    source: rulebook('4.8.2 e, reading the tacking and firing modifiers as penalties.'),
    effects: { wear: 2, tack: -3, speed: 0, fire: -3, commandCheck: 0, arrows: ['ahead'], helm: 3 },
  },
  scenarios: builtInScenarios,
};
