import { defineRule } from '@age-of-sail/core/authoring';
import type { Broadside } from '../../model/compass.js';
import type { Ship } from '../../model/pieces.js';
import type { Position } from '../../model/position.js';
import { isBattery } from '../../model/ships.js';
import { arcCover, type Cover } from './arcs.js';
import { sightCover } from './line-of-sight.js';

const parts = defineRule({
  sections: ['4.6', '4.6.1', '4.6.3'],
  options: {
    /** A scenario's shore and floating batteries take part. Without this, they are left out. */
    batteries: { rule: '4.6' },
  },
  modifiers: {
    /** A battery is a steady platform. */
    battery: {},
  },
});

/** How much of a target she can see past the ships in `near`. */
export function sightOf(position: Position, ship: Ship, target: Ship, near: readonly Ship[]): Cover {
  if (!position.options.batteries) return sightCover(ship, target, near);
  // 4.6.1: a battery fires over friendly ships, and one ashore is in nobody's way.
  const blocks = ({ side, counter }: Ship): boolean =>
    counter.kind !== 'shoreBattery' && !(isBattery(ship) && side === ship.side);
  return sightCover(ship, target, near.filter(blocks));
}

/** How much of a ship is in a broadside's arc. A battery fires in any direction (4.6). */
export const coverOf = (ship: Ship, broadside: Broadside, other: Ship): Cover =>
  isBattery(ship) ? 'full' : arcCover(ship, broadside, other);

/** A battery's two shots are marked as its port and then its starboard broadside (4.6). */
export const isLoaded = (ship: Ship, broadside: Broadside): boolean =>
  !ship.fired[broadside] && !(isBattery(ship) && broadside === 'starboard' && !ship.fired.port);

/** A battery never moves, fires twice a turn in any direction, and has only a hull to hit. */
export const batteries = parts.with();
