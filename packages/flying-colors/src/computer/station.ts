// How good a place is to end a move in, counted like a shot in hull hits.

import { type Hex, hexDistance } from '@age-of-sail/core';
import { sumBy } from '@age-of-sail/core/authoring';
import { extentOf, seaRoom, slackOn, terrainAt } from '../model/chart.js';
import { BROADSIDES, type Heading, stepFrom, unitOf } from '../model/compass.js';
import { gapBetween, type Hull } from '../model/hull.js';
import type { Ship } from '../model/pieces.js';
import { attitudeOf } from '../model/wind.js';
import { arcCover } from '../rules/gunnery/arcs.js';
import type { Outlook } from './outlook.js';

/** The range at which the captain likes to fight. */
const CLOSE = 2;
/** The hexes of map that she likes to have in hand under 4.1, since the enemy's own moves use them up. */
const SLACK = 16;
/** How much of what an enemy's loaded broadside could do to her is counted against a place. */
const THREAT = 0.15;

/** How far a hex lies along a heading, in hexes. */
export function progressAlong(heading: Heading, { q, r }: Hex): number {
  const unit = unitOf(heading);
  return q * unit.q + r * unit.r + (q * unit.r + r * unit.q) / 2;
}

/** The distance to a hex, longer if it lies to windward. */
function passage({ view }: Outlook, from: Hex, to: Hex): number {
  const upwind = progressAlong(view.windTowards, from) - progressAlong(view.windTowards, to);
  return hexDistance(from, to) + 0.5 * Math.max(0, upwind - CLOSE);
}

function speedOn({ view, pack }: Outlook, heading: Heading): number {
  const attitude = attitudeOf(heading, view.windTowards);
  return attitude === 'inIrons' ? 0 : pack.movement[attitude].plain;
}

/** Closing with the enemy: now, and on this heading next turn. */
function closing(outlook: Outlook, hull: Hull): number {
  const { quarry, flees, refuge } = outlook;
  if (!quarry) return 0;
  const speed = speedOn(outlook, hull.heading);
  if (flees) {
    const gaps = [gapBetween(hull, quarry), hexDistance(stepFrom(hull.bow, hull.heading, speed), quarry.bow)];
    return -sumBy(gaps, (gap) => (gap < refuge ? 0.3 : 0.1) * Math.abs(gap - refuge));
  }
  const next = [(speed + 1) >> 1, speed].map((steps) =>
    passage(outlook, stepFrom(hull.bow, hull.heading, steps), quarry.bow),
  );
  return (
    -0.25 * Math.max(CLOSE, passage(outlook, hull.bow, quarry.bow)) - 0.25 * Math.max(CLOSE + 1, Math.min(...next))
  );
}

/** The edge of the map, land and shoal water in the hexes ahead. */
function hazards(outlook: Outlook, hull: Hull): number {
  const { battle, options } = outlook.view;
  const speed = speedOn(outlook, hull.heading);
  let danger = speed === 0 ? 2 : 0;
  if (options.endOfTheWorld) {
    for (const enemy of outlook.tether) {
      for (const hex of [hull.bow, stepFrom(hull.bow, hull.heading, 5)]) {
        danger += 0.04 * Math.max(0, SLACK - slackOn(battle.chart, extentOf([hex, enemy]))) ** 2;
      }
    }
  } else {
    const [here, ahead] = [hull.bow, stepFrom(hull.bow, hull.heading, speed + 2)].map((hex) =>
      seaRoom(battle.chart, hex),
    );
    danger += 1.5 * Math.max(0, 3 - (here ?? 0)) + 1.5 * Math.max(0, 2 - (ahead ?? 0));
  }
  for (let steps = 1; steps <= 3 && battle.chart.areas.length > 0; steps++) {
    const terrain = terrainAt(battle.chart, stepFrom(hull.bow, hull.heading, steps));
    if (terrain === 'land' || (terrain && options.grounding)) danger += 4 / steps ** 2;
  }
  return danger;
}

/** Staying in command: in a formation's line, or near a commander. */
function keepsStation({ guides }: Outlook, hull: Hull): number {
  let best = 0;
  for (const [guide, range] of guides) {
    const gap = gapBetween(hull, guide);
    if (gap <= 4 && guide.heading === hull.heading) return 1.5;
    if (gap <= range) best = 1.2;
  }
  return best;
}

/** Roughly the chance that an enemy will hit her before she moves again. */
function exposureTo(enemy: Ship, hull: Hull): number {
  const bears = BROADSIDES.some((broadside) => arcCover(enemy, broadside, hull) !== 'none');
  return Math.max(0, 1.1 - 0.06 * gapBetween(enemy, hull)) * (bears ? 1 : 0.55);
}

/** The worth of ending a move in a position from which her broadsides would do `fire`. */
export function stationWorth(outlook: Outlook, hull: Hull, fire: number): number {
  let threat = 0;
  for (const [enemy, gunner] of outlook.threats) {
    if (outlook.caution > 0) threat += outlook.caution * exposureTo(enemy, hull);
    for (const broadside of BROADSIDES)
      threat += gunner(enemy, broadside, hull) * (enemy.fired[broadside] ? 0.5 : 1) * THREAT;
  }
  const prize = outlook.prizes.some((it) => gapBetween(hull, it) === 1) ? 1.5 : 0;
  return closing(outlook, hull) - hazards(outlook, hull) + keepsStation(outlook, hull) + 0.3 * fire - threat + prize;
}
