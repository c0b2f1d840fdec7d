// How good a place is to end a move in, counted like a shot in hull hits.
import { type Hex, hexDistance } from '@age-of-sail/core';
import { commandersPresent, commandRange, flagshipsOf } from '../fleet/commanders.js';
import {
  gapToEnemy,
  hullLeft,
  isAfloat,
  isBattery,
  isEnemyShip,
  isImmobile,
  isInAction,
  isVulnerable,
  nearestOf,
  shipsNear,
} from '../fleet/ships.js';
import { enemyOf, isMeeker, shipAudacity, sideOf } from '../fleet/sides.js';
import { arcCover } from '../gunnery/arcs.js';
import { hasGuns, LONGEST_RANGE, targetBar } from '../gunnery/targets.js';
import { allowanceOf } from '../movement/allowance.js';
import { seaRoom, terrainAt } from '../sea/chart.js';
import { BROADSIDES, type Heading, stepFrom, unitOf } from '../sea/compass.js';
import { gapBetween, type Hull } from '../sea/hull.js';
import { attitudeOf } from '../sea/wind.js';
import type { Pack, Ship, View } from '../types.js';
import { pointsOf } from '../victory/score.js';
import { type Gunner, gunnerFor } from './gunner.js';

/** The range at which the captain likes to fight. */
const CLOSE = 2;
/** Out of gunshot, but not so far as to lose touch. */
const SAFE = 13;
/** A side on the defence turns to fight an enemy that comes this near. */
const AT_BAY = 5;
const SHAKY = 5;
const THREAT = 0.15;
const CAUTION = 1.5;
/** In an action of up to this many ships, one ship's points can decide the day. */
const SMALL_ACTION = 12;
const PLAIN = { deeds: [], speedChange: 0 };

/** What a captain sees from his quarterdeck. */
export interface Outlook {
  readonly view: View;
  readonly pack: Pack;
  readonly ship: Ship;
  readonly gunner: Gunner;
  readonly others: readonly Ship[];
  readonly targets: readonly Ship[];
  readonly threats: readonly (readonly [Ship, Gunner])[];
  /** Friends that have moved, each with how far its command reaches on another heading. */
  readonly guides: readonly (readonly [Ship, number])[];
  readonly prizes: readonly Ship[];
  /** Where the enemy that she is after will be. */
  readonly quarry: Hull | null;
  /** Whether she is better off away from the enemy. */
  readonly flees: boolean;
  /** What each shot that hits her costs in risk to the whole fleet. */
  readonly caution: number;
}

/** In a small action the side with lower audacity wins a tie (3.9.2), so it need not attack until it is behind. */
export const standsOnDefence = (view: View, side: string): boolean =>
  view.ships.length <= SMALL_ACTION &&
  !view.battle.duel &&
  view.battle.special.mustTakePrize !== side &&
  isMeeker(view, side) &&
  !view.ships.some((ship) => ship.side !== side && ship.anchor) &&
  pointsOf(view, side) >= pointsOf(view, enemyOf(view, side));

/** A fleet breaks when its last commander dies (3.9.3), so his ship keeps back while others can fight. */
function cautionOf(view: View, ship: Ship): number {
  const commanders = commandersPresent(view, ship.side);
  if (commanders.length !== 1 || commanders[0]?.ship !== ship.id) return 0;
  const hasConsort = view.ships.some((it) => it.side === ship.side && it.id !== ship.id && !wantsAway(view, it));
  return hasConsort ? CAUTION * (shipAudacity(view, ship) + 1) : 0;
}

/** Whether she is the quarry in a chase, or has little left to fight with. */
export const wantsAway = (view: View, ship: Ship): boolean =>
  !hasGuns(ship) ||
  (view.battle.duel === 'chase' && !sideOf(view, ship.side).attacker) ||
  (!view.battle.duel && (isVulnerable(ship) || (hullLeft(ship) <= SHAKY && standsOnDefence(view, ship.side))));

function quarryOf(view: View, pack: Pack, ship: Ship): Hull | null {
  const enemies = view.ships.filter((other) => other.side !== ship.side && isInAction(other));
  const worthy = enemies.filter((other) => !isBattery(other) && !other.captured && !targetBar(ship, other));
  const [enemy] = nearestOf(ship, worthy.length > 0 ? worthy : enemies);
  if (!enemy) return null;
  const speed = isImmobile(view, enemy) ? 0 : allowanceOf(view, pack, enemy, PLAIN).points;
  const lead = Math.round(speed * (enemy.activated ? 0.3 : 0.7));
  return { bow: stepFrom(enemy.bow, enemy.heading, lead), heading: enemy.heading, counter: enemy.counter };
}

/** Gathers what matters to a ship that has some movement left. */
export function outlookFor(view: View, pack: Pack, ship: Ship, points: number): Outlook {
  const others = shipsNear(view, ship, LONGEST_RANGE + points);
  const flagships = flagshipsOf(view, ship.side);
  const caution = cautionOf(view, ship);
  const isClose = (other: Ship): boolean => caution > 0 || gapBetween(ship, other) <= points + 5;
  const friends = others.filter(
    (other) => other.side === ship.side && other.activated && isInAction(other) && !isBattery(other),
  );
  const needsGuide = !flagships.includes(ship.id) && !view.battle.duel && !view.battle.special.alwaysInCommand;
  return {
    view,
    pack,
    ship,
    gunner: gunnerFor(view, pack, ship),
    others,
    targets: others.filter((other) => !targetBar(ship, other) && !other.captured),
    threats: others
      .filter((it) => it.side !== ship.side && hasGuns(it) && isClose(it))
      .map((it) => [it, gunnerFor(view, pack, it)]),
    guides: needsGuide ? friends.map((it) => [it, flagships.includes(it.id) ? commandRange(view, it.id) : 0]) : [],
    prizes: ship.captured
      ? []
      : others.filter((it) => it.side !== ship.side && it.struck && isAfloat(it) && isClose(it)),
    quarry: quarryOf(view, pack, ship),
    flees: wantsAway(view, ship) || (standsOnDefence(view, ship.side) && gapToEnemy(view, ship) > AT_BAY),
    caution,
  };
}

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
  const { quarry, flees } = outlook;
  if (!quarry) return 0;
  const speed = speedOn(outlook, hull.heading);
  if (flees) {
    const gaps = [gapBetween(hull, quarry), hexDistance(stepFrom(hull.bow, hull.heading, speed), quarry.bow)];
    const wanted = outlook.view.battle.duel === 'chase' ? 4 * SAFE : SAFE;
    return gaps.reduce((sum, gap) => sum - (gap < wanted ? 0.3 : 0.05) * Math.abs(gap - wanted), 0);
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
  if (!options.endOfTheWorld) {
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
  return Math.max(0, 1.1 - 0.085 * gapBetween(enemy, hull)) * (bears ? 1 : 0.55);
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

/** Whether an enemy that is yet to move could come under her guns this turn. */
export const expectsAttack = ({ ship, others }: Outlook): boolean =>
  others.some((other) => isEnemyShip(other, ship.side) && !other.activated && gapBetween(ship, other) <= 7);
