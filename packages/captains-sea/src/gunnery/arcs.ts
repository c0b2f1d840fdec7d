import { abeam, ahead, isDiagonal, type Pose, pointsApart, type Square, stepped } from '../concepts/grid.js';
import type { Battery, End } from '../terms.js';

/** §11.2 The reach of long guns and chasers, in movement points. */
export const LONG_RANGE = 24;
/** §11.2 The reach of carronades. */
export const CARRONADE_RANGE = 6;
/** §11.2 The range within which carronades roll double dice. */
export const POINT_BLANK = 3;

/** §11.1, §11.9 The arc that holds another square, at whatever range. */
export function arcOf(ship: Pose, square: Square, spread: number): Battery | End {
  const forward = ahead(ship, square);
  const across = abeam(ship, square);
  if (Math.abs(forward) <= spread * Math.abs(across)) return across > 0 ? 'starboard' : 'port';
  return forward > 0 ? 'bow' : 'stern';
}

/** §11.8 The end of the target that a ship in another square rakes, if she does. */
export function rakeOf(firer: Pose, target: Pose): End | null {
  if (pointsApart(firer.heading, target.heading) !== 2) return null;
  const across = abeam(target, firer);
  // The third case of §11.8: her next Advance would take her across the target's diagonal.
  const aboutToCross =
    isDiagonal(target.heading) && Math.abs(across) === 1 && abeam(target, stepped(firer, firer.heading)) === -across;
  if (across !== 0 && !aboutToCross) return null;
  return ahead(target, firer) > 0 ? 'bow' : 'stern';
}

/** The side of a ship on which a square lies; `null` dead ahead or astern. */
export function sideFacing(ship: Pose, square: Square): Battery | null {
  const across = abeam(ship, square);
  if (across === 0) return null;
  return across > 0 ? 'starboard' : 'port';
}
