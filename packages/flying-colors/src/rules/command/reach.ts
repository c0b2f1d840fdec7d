import { type Hex, hexDistance, hexKey, hexNeighbours } from '@age-of-sail/core';
import { defineRule, idsOf } from '@age-of-sail/core/authoring';
import { commandRange } from '../../model/commanders.js';
import { hexesOf } from '../../model/hull.js';
import { shipId } from '../../model/ids.js';
import type { Ship } from '../../model/pieces.js';
import type { Position } from '../../model/position.js';
import { isBattery, isEnemyShip, isInAction, shipsNear, towMatesOf } from '../../model/ships.js';

const parts = defineRule({
  sections: ['3.3.3', '2.2.2.2'],
  refusals: {
    /** The ship cannot be in that command. */
    CANNOT_JOIN: { ship: shipId },
  },
});

/** The most hexes between neighbours in a formation. */
const FORMATION_GAP = 4;

/** Whether she can still be put in a command. */
export const isUnassigned = (ship: Ship): boolean => ship.command === null && isInAction(ship) && !isBattery(ship);

function hasPath(from: Hex, to: Hex, steps: number, blocked: ReadonlySet<number>, tried: Map<number, number>): boolean {
  const distance = hexDistance(from, to);
  if (distance <= 1 || distance > steps) return distance <= steps;
  if ((tried.get(hexKey(from)) ?? 0) >= steps) return false;
  tried.set(hexKey(from), steps);
  return hexNeighbours(from).some((next) => !blocked.has(hexKey(next)) && hasPath(next, to, steps - 1, blocked, tried));
}

/** The free friends within some hexes of a ship, counting round enemy ships. */
function friendsWithin(position: Position, ship: Ship, range: number, test: (friend: Ship) => boolean): string[] {
  const near = shipsNear(position, ship, range);
  const friends = [...near, ...towMatesOf(position, ship)].filter(
    (other) => other.side === ship.side && isUnassigned(other) && test(other),
  );
  const enemies = friends.length > 0 ? near.filter((other) => isEnemyShip(other, ship.side)) : [];
  if (enemies.length === 0) return idsOf(friends);
  const blocked = new Set(enemies.flatMap(hexesOf).map(hexKey));
  const isReached = (to: Hex): boolean => hexesOf(ship).some((from) => hasPath(from, to, range, blocked, new Map()));
  return idsOf(friends.filter((friend) => hexesOf(friend).some(isReached)));
}

/** The ships that can join a group led from a ship. */
export const groupCandidates = (position: Position, flagship: Ship): string[] =>
  friendsWithin(position, flagship, commandRange(position, flagship.id), () => true);

/** The ships, other than those already known, that can join a formation through one of its members. */
export const formationCandidates = (position: Position, member: Ship, known: readonly string[] = []): string[] =>
  friendsWithin(
    position,
    member,
    FORMATION_GAP,
    ({ heading, id }) => heading === member.heading && !known.includes(id),
  );

/** A group lies within its commander's range, and a formation is a chain of ships on one heading. */
export const reach = parts.with();
