// Questions about one ship.

import { hexDistance } from '@age-of-sail/core';
import { memo, must } from '@age-of-sail/core/authoring';
import type { Broadside } from './compass.js';
import type { Face, Rate } from './counters.js';
import { gapBetween, type Hull } from './hull.js';
import type { Link, Ship } from './pieces.js';
import type { Position } from './position.js';

/** The rigging hits that dismast a ship (3.7.11). */
export const DISMASTED = 15;

/** Where each ship is in `ships`, by her id. */
export const shipIndexes = memo((roster: readonly string[]) => new Map(roster.map((id, index) => [id, index])));

/** The ship with an id, if there is one. */
export const findShip = (position: Position, id: string): Ship | undefined =>
  position.ships[shipIndexes(position.battle.roster).get(id) ?? -1];

/** The ship with an id that is known to be good. */
export const shipOf = (position: Position, id: string): Ship => must(findShip(position, id), 'A ship');

/** The ship that is acting. */
export const activeShip = (position: Position): Ship =>
  shipOf(position, must(position.activation, 'An activation').ship);

/** The face that her counter shows. */
export const faceOf = (ship: Ship): Face => (ship.damaged ? ship.counter.back : ship.counter.front);

/** Whether this is a battery and no ship (4.6). */
export const isBattery = (ship: Ship): boolean => ship.counter.kind !== 'ship';

/** Whether she is on the map and has not sunk. */
export const isAfloat = (ship: Ship): boolean => ship.status === 'afloat';

/** Whether she fills her hexes, if only as a hulk. */
export const isOnMap = (ship: Ship): boolean => ship.status === 'afloat' || ship.status === 'awash';

/** Whether she is afloat with her colours flying. Only such ships count as friends or enemies. */
export const isInAction = (ship: Ship): boolean => ship.status === 'afloat' && !ship.struck;

/** Whether she is a ship in action on the other side from `side`. A floating battery is one (glossary). */
export const isEnemyShip = (ship: Ship, side: string): boolean =>
  ship.side !== side && isInAction(ship) && ship.counter.kind !== 'shoreBattery';

/** Whether she has lost her masts (3.7.11). */
export const isDismasted = (ship: Ship): boolean => ship.riggingHits >= DISMASTED;

/** The hull hits that the face she shows can still take. */
export const hullLeft = (ship: Ship): number => faceOf(ship).capacity - ship.hullHits;

/** Whether she is Damaged with 3 hull or fewer left (3.7.11). */
export const isVulnerable = (ship: Ship): boolean => ship.damaged && hullLeft(ship) <= 3;

/** Her marines: never fewer than 1, and 1 in a prize (3.7.11, 3.8.3). */
export const marinesOf = (ship: Ship): number =>
  ship.captured ? 1 : Math.max(1, faceOf(ship).marines - ship.marineHits);

/** A rate as a number, with the values that a rule gives to G and T. */
export const rateNumber = (rate: Rate | null, gunBrig: number, gunboat: number): number =>
  rate === 'G' ? gunBrig : rate === 'T' || rate === null ? gunboat : Number(rate);

/** A marker for each broadside, with one of them changed. */
export const marked = ({ port, starboard }: Ship['fired'], broadside: Broadside, value = true): Ship['fired'] =>
  broadside === 'port' ? { port: value, starboard } : { port, starboard: value };

/** The rigging hits that make full sail impossible. */
const TOO_TORN = 6;

/** Whether her hull and rigging can bear full sail. */
export const canBearFullSail = (ship: Ship): boolean => !ship.damaged && ship.riggingHits < TOO_TORN;

/** The link between two ships, if any. */
export const linkBetween = (position: Position, a: string, b: string): Link | undefined =>
  position.links.find(({ ships }) => ships.includes(a) && ships.includes(b) && a !== b);

/** The ships that she is fouled or grappled with, or only those joined in one way. */
export function partnersOf(position: Position, id: string, how?: 'fouled' | 'grappled'): Ship[] {
  const partners: Ship[] = [];
  for (const link of position.links) {
    const [a, b] = link.ships;
    if ((a === id || b === id) && (!how || link[how])) partners.push(shipOf(position, a === id ? b : a));
  }
  return partners;
}

/** Whether she is fouled or grappled. */
export const isLinked = (position: Position, id: string): boolean =>
  position.links.some(({ ships }) => ships[0] === id || ships[1] === id);

/** Whether she is aground, or the ship that she tows is (4.3). */
export const isStranded = (position: Position, ship: Ship): boolean =>
  ship.aground || (ship.tows !== null && shipOf(position, ship.tows).aground);

/** Whether something other than her sails stops her: a link, an anchor, the ground, a tow or her surrender. */
export const isHeld = (position: Position, ship: Ship): boolean =>
  isBattery(ship) ||
  ship.struck ||
  isStranded(position, ship) ||
  ship.anchor !== null ||
  ship.towedBy !== null ||
  isLinked(position, ship.id) ||
  (ship.tows !== null && isLinked(position, ship.tows));

/** Whether she has no power to move: held, or dismasted (3.6.8). */
export const isImmobile = (position: Position, ship: Ship): boolean => isDismasted(ship) || isHeld(position, ship);

/** The other counters on the map within some hexes of a ship, apart from her own tow or tug. */
export function shipsNear({ ships }: Position, ship: Ship, range: number): Ship[] {
  const near: Ship[] = [];
  const { q, r } = ship.bow;
  // This runs several times in every step, so most ships are ruled out by their bows alone.
  const reach = range + 2;
  for (let index = 0; index < ships.length; index++) {
    const other = ships[index] as Ship;
    const { bow } = other;
    const dr = bow.r - r;
    if (dr > reach || dr < -reach) continue;
    const dq = bow.q - q;
    const distance = Math.max(Math.abs(dq), Math.abs(dr), Math.abs(dq + dr));
    if (distance > reach || !isOnMap(other) || (distance > range && gapBetween(ship, other) > range)) continue;
    if (distance > 1 || (other.id !== ship.id && other.id !== ship.tows && other.id !== ship.towedBy)) near.push(other);
  }
  return near;
}

/** The ship that she tows or is towed by, which `shipsNear` leaves out. */
export function towMatesOf(position: Position, { tows, towedBy }: Ship): Ship[] {
  const id = tows ?? towedBy;
  return id ? [shipOf(position, id)] : [];
}

/** The gap to the nearest other ship that passes a test; infinite if there is none. */
function gapToNearest(position: Position, ship: Ship, test: (other: Ship) => boolean): number {
  let gap = Number.POSITIVE_INFINITY;
  for (const other of position.ships) {
    if (other.id !== ship.id && test(other)) gap = Math.min(gap, gapBetween(ship, other));
  }
  return gap;
}

/** The gap to the nearest enemy ship in action. */
export const gapToEnemy = (position: Position, ship: Ship): number =>
  gapToNearest(position, ship, (other) => isEnemyShip(other, ship.side));

/** Those of some ships that are nearest to one. */
export function nearestOf(ship: Hull, others: readonly Ship[]): Ship[] {
  const least = others.reduce((gap, other) => Math.min(gap, gapBetween(ship, other)), Number.POSITIVE_INFINITY);
  return others.filter((other) => gapBetween(ship, other) === least);
}

/** A ship and all that are joined to her, step by step, through `joined`. */
export function bodyOf(first: Ship, joined: (ship: Ship) => readonly Ship[]): Ship[] {
  const body = new Map([[first.id, first]]);
  for (const ship of body.values()) for (const other of joined(ship)) body.set(other.id, other);
  return [...body.values()];
}

/** Whether a position overlaps none of some ships. */
export function isClearOf(ships: readonly Ship[], hull: Hull): boolean {
  const { bow } = hull;
  // The look-ahead asks this of every ending, and ships whose bows are over 2 hexes apart cannot overlap.
  for (const ship of ships) if (hexDistance(bow, ship.bow) <= 2 && gapBetween(hull, ship) === 0) return false;
  return true;
}
