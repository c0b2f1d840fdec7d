// What surrounds a moving ship, gathered once for all the steps that are considered.
import { hexDistance } from '@age-of-sail/core';
import { idsOf } from '@age-of-sail/core/authoring';
import { isRestricted } from '../command/check.js';
import { gapToEnemy, isEnemyShip, isOnMap, shipsNear } from '../fleet/ships.js';
import { isMeeker, sideOf } from '../fleet/sides.js';
import { type Extent, extentOf, seaRoom, slackOn, terrainAt } from '../sea/chart.js';
import type { Heading } from '../sea/compass.js';
import { gapBetween, type Hull, hexesOf, sternOf } from '../sea/hull.js';
import type { Activation, Position, Ship } from '../types.js';

/** Whether a position is on open sea, off the map, or not to be entered at all. */
export type Entry = 'sea' | 'off' | 'barred';

/** All that the rules of a step need to know. */
export interface Waters {
  readonly windTowards: Heading;
  readonly fullSail: boolean;
  readonly rowing: boolean;
  /** The movement points to be spent before each wear (4.8.2 d). */
  readonly wearAfter: number;
  /** The counters that she could come to touch. */
  readonly near: readonly Ship[];
  /** The enemies that she may not end next to (3.5.1). */
  readonly shunned: readonly Ship[];
  /** The enemies that a prize must run from (3.8.3). */
  readonly fled: readonly Ship[];
  /** Whether land or a closed edge could bar a step. */
  readonly confined: boolean;
  entry(hull: Hull): Entry;
}

/** A map that slides under the ships (4.1) stops just short of the last hex that a state can name. */
const FARTHEST = 9990;
const NOBODY: readonly Ship[] = [];

function extentWithout(position: Position, moving: readonly Ship[]): Extent {
  const ids = idsOf(moving);
  const others = position.ships.filter(({ id, towedBy }) => !ids.includes(id) && !ids.includes(towedBy ?? ''));
  return extentOf(others.filter(isOnMap).flatMap(hexesOf));
}

/** Judges new positions for ships that move together, the first of which decides whether they may leave (4.1). */
export function entryFor(position: Position, moving: readonly [Ship, ...Ship[]]): (...hulls: Hull[]) => Entry {
  const { chart, duel } = position.battle;
  const { side } = moving[0];
  let others: Extent | undefined;
  return (...hulls) => {
    let room = Number.POSITIVE_INFINITY;
    for (const hull of hulls) {
      const stern = sternOf(hull);
      if (terrainAt(chart, hull.bow) === 'land' || terrainAt(chart, stern) === 'land') return 'barred';
      room = Math.min(room, seaRoom(chart, hull.bow), seaRoom(chart, stern));
    }
    if (!position.options.endOfTheWorld) return room < 0 ? 'off' : 'sea';
    if (hulls.some(({ bow }) => Math.max(Math.abs(bow.q), Math.abs(bow.r)) > FARTHEST)) return 'barred';
    others ??= extentWithout(position, moving);
    if (slackOn(chart, extentOf(hulls.flatMap(hexesOf), others)) >= 0) return 'sea';
    return isMeeker(position, side) || (duel === 'chase' && !sideOf(position, side).attacker) ? 'off' : 'barred';
  };
}

/** Whether a position overlaps none of some ships. */
export function isClearOf(ships: readonly Ship[], hull: Hull): boolean {
  const { bow } = hull;
  // The look-ahead asks this of every ending, and ships whose bows are over 2 hexes apart cannot overlap.
  for (const ship of ships) if (hexDistance(bow, ship.bow) <= 2 && gapBetween(hull, ship) === 0) return false;
  return true;
}

/** Whether a position is next to none of the enemies that she must shun (3.5.1). */
export const keepsOff = ({ shunned }: Waters, hull: Hull): boolean =>
  shunned.every((enemy) => gapBetween(hull, enemy) > 1);

/** The waters within `points` of movement of the active ship. */
export function watersOf(
  position: Position,
  ship: Ship,
  activation: Activation,
  wearAfter: number,
  points: number,
): Waters {
  const near = shipsNear(position, ship, points + 2);
  const isEnemy = (other: Ship): boolean => isEnemyShip(other, ship.side);
  const flees = ship.captured && activation.failedCheck;
  return {
    windTowards: position.windTowards,
    fullSail: ship.fullSail,
    rowing: activation.deeds.includes('oars'),
    wearAfter,
    near,
    shunned: isRestricted(activation) ? near.filter(isEnemy) : NOBODY,
    fled: flees ? shipsNear(position, ship, gapToEnemy(position, ship) + 2 * points + 4).filter(isEnemy) : NOBODY,
    confined: position.battle.chart.areas.length > 0 || position.options.endOfTheWorld === true,
    entry: entryFor(position, [ship]),
  };
}
