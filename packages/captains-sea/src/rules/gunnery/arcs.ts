import { defineRule } from '@age-of-sail/core/authoring';
import {
  abeam,
  ahead,
  isDiagonal,
  type Pose,
  pointsApart,
  type Square,
  sameSquare,
  sideFacing,
  stepped,
} from '../../model/grid.js';
import { closeActionWith, type Ship } from '../../model/ship.js';
import type { Battery, End } from '../../model/terms.js';
import type { Charts } from '../../pack/look-ups.js';

const parts = defineRule({ sections: ['11.1', '11.2', '11.8', '11.4.3'] });

/** The reach of long guns and chasers, in movement points (11.2). */
export const LONG_GUN_RANGE = 24;
/** The reach of carronades (11.2). */
export const CARRONADE_RANGE = 6;
/** The range within which carronades roll double dice (11.2). */
export const POINT_BLANK = 3;

/** The arc that holds another square, at whatever range (11.1, 11.9). */
export function arcOf(ship: Pose, square: Square, spread: number): Battery | End {
  const forward = ahead(ship, square);
  const across = abeam(ship, square);
  if (Math.abs(forward) <= spread * Math.abs(across)) return across > 0 ? 'starboard' : 'port';
  return forward > 0 ? 'bow' : 'stern';
}

/** The end of the target that a ship in another square rakes, if she does (11.8). */
export function rakeOf(firer: Pose, target: Pose): End | null {
  if (pointsApart(firer.heading, target.heading) !== 2) return null;
  const across = abeam(target, firer);
  // The third case of 11.8: her next Advance would take her across the target's diagonal.
  const aboutToCross =
    isDiagonal(target.heading) && Math.abs(across) === 1 && abeam(target, stepped(firer, firer.heading)) === -across;
  if (across !== 0 && !aboutToCross) return null;
  return ahead(target, firer) > 0 ? 'bow' : 'stern';
}

/** The guns that point at an enemy; `null` for the ship that is crossed in a shared square (11.1, 9.2). */
export function gunsBearing(charts: Charts, ship: Ship, target: Ship): Battery | End | null {
  return sameSquare(ship, target)
    ? (closeActionWith(ship, target.id)?.battery ?? null)
    : arcOf(ship, target, charts.arc.spread);
}

/** The end of the target that a broadside rakes, if it does (11.4.3). */
export function rakeAgainst(ship: Ship, target: Ship): End | null {
  return sameSquare(ship, target) ? (closeActionWith(ship, target.id)?.rake ?? null) : rakeOf(ship, target);
}

/** The side or end that a broadside strikes; `null` when the defender may choose the side (11.4.10, 11.8). */
export function partStruck(firer: Ship, target: Ship): Battery | End | null {
  const side = sameSquare(firer, target)
    ? (closeActionWith(target, firer.id)?.battery ?? null)
    : sideFacing(target, firer);
  return rakeAgainst(firer, target) ?? side;
}

/** Which guns bear on a target, how far they reach, and whether they rake her. */
export const arcs = parts.with();
