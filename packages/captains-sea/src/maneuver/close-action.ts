import { along, type Pose, pointsApart, stepped, turned } from '../concepts/grid.js';
import type { CloseAction } from '../ship.js';
import { type Battery, otherBattery } from '../terms.js';

/** §9.2 The three ways in which two ships can lie in one square. */
export type Relation = 'parallel' | 'crossing' | 'angle';

/** §9.2 How two ships lie, by their headings. */
export function relationOf(one: Pose, other: Pose): Relation {
  const apart = pointsApart(one.heading, other.heading);
  if (apart === 2) return 'crossing';
  return apart % 4 === 0 ? 'parallel' : 'angle';
}

/** How a ship lies against an enemy in her square. */
export type Berth = Omit<CloseAction, 'enemy'>;

/** §9.2.1, §9.2.3 The battery with which a ship faces another, when she lies on that ship's given side. */
export function facingBattery(mover: Pose, stationary: Pose, side: Battery): Battery {
  const towardStationary = turned(stationary.heading, side === 'starboard' ? -2 : 2);
  return along(turned(mover.heading, 2), mover, stepped(mover, towardStationary)) > 0 ? 'starboard' : 'port';
}

/** §9.2.2 The initiative player's rake in a crossing: of the stern if his ship moved, and otherwise of the bow. */
export function crossingRake(raker: Pose, raked: Pose, rakerMoved: boolean): Berth {
  const towardHerHeading = raked.heading === turned(raker.heading, 2) ? 'starboard' : 'port';
  return rakerMoved
    ? { battery: towardHerHeading, rake: 'stern' }
    : { battery: otherBattery(towardHerHeading), rake: 'bow' };
}
