import type { Modifier } from '@age-of-sail/core';
import type { Ship } from '../forces/schema.js';
import type { Components } from '../pack/components.js';

/**
 * For each ship of a line, the place in the enemy's line at which she fires. Surplus ships overmatch from the
 * enemy's front (7.3); once the lines have been reformed, the damaged ones do so from the rear (7.33).
 */
export function targetsOf(line: readonly Ship[], enemies: number, reformed: boolean): number[] {
  let fromFront = 0;
  let fromRear = 0;
  return line.map((ship, place) => {
    if (place < enemies) return place;
    return reformed && ship.damage > 0 ? enemies - 1 - (fromRear++ % enemies) : fromFront++ % enemies;
  });
}

/** The line after 7.33: by rising damage, with the ships that the owner put `first` ahead of their equals. */
export function reformed(line: readonly Ship[], first: readonly string[]): Ship[] {
  const rank = ({ id }: Ship) => (first.includes(id) ? first.indexOf(id) : first.length);
  return line.toSorted((a, b) => a.damage - b.damage || rank(a) - rank(b));
}

/** The least damaged group of equally damaged ships whose order is still open (7.33). */
export function tiedInDamage(line: readonly Ship[], first: readonly string[]): Ship[] {
  const open = line.filter(({ id, damage }) => damage > 0 && !first.includes(id));
  const tied = open.filter((ship) => open.some((other) => other !== ship && other.damage === ship.damage));
  const least = Math.min(...tied.map(({ damage }) => damage));
  return tied.filter(({ damage }) => damage === least);
}

/** The ships that one leader's dice reach (7.4). */
export interface Cover {
  readonly leader: string;
  /** Ships that are certainly among his nearest. */
  readonly ships: readonly string[];
  /** Two ships that are equally near for his last die, or none. */
  readonly either: readonly string[];
}

/** Each leader gives a die to as many of the ships nearest him as his rating, his own first (7.4). */
export function coverOf(box: Components, line: readonly Ship[]): Cover[] {
  return line.flatMap(({ leader }, flagship) => {
    if (leader === null) return [];
    const { rating } = box.leader(leader);
    const ships: string[] = [];
    for (let distance = 0; ships.length < Math.min(rating, line.length); distance++) {
      const places = distance === 0 ? [flagship] : [flagship - distance, flagship + distance];
      const near = places.flatMap((place) => line[place]?.id ?? []);
      if (ships.length + near.length > rating) return [{ leader, ships, either: near }];
      ships.push(...near);
    }
    return [{ leader, ships, either: [] }];
  });
}

/** A ship's attack value less her damage, but never below one (7.32). */
export const attackOf = (box: Components, ship: Ship): number => Math.max(1, box.ship(ship.id).attack - ship.damage);

/** Damage above her defense value sinks a ship (7.31). */
export const isSunk = (box: Components, ship: Ship): boolean => ship.damage > box.ship(ship.id).defense;

/** Whether a European line has ships of more than one nation (7.5). */
export const isJointCommand = (box: Components, line: readonly Ship[]): boolean =>
  new Set(line.map(({ id }) => box.ship(id).nation)).size > 1;

/** What makes up a ship's number of dice (7.31, 7.32, 7.4, 7.5). */
export function strengthOf(box: Components, ship: Ship, inspired: boolean, joint: boolean): Modifier[] {
  const { attack } = box.ship(ship.id);
  const parts = [{ reason: 'attack', value: attack }];
  if (attackOf(box, ship) < attack) parts.push({ reason: 'damage', value: attackOf(box, ship) - attack });
  if (inspired) parts.push({ reason: 'leader', value: 1 });
  if (joint) parts.push({ reason: 'joint command', value: -1 });
  return parts;
}
