import { isDiagonal, type Pose, stepped, turned } from '../concepts/grid.js';
import { windPosition } from '../concepts/wind.js';
import type { Panel } from '../pack/schema.js';
import type { Ship } from '../ship.js';
import type { Battery, Maneuver } from '../terms.js';

/** §9.1 What a maneuver costs from a heading; `null` where the panel does not list it. */
export function costOf(panel: Panel, heading: number, wind: number, maneuver: Maneuver): number | null {
  const position = windPosition(heading, wind);
  if (position === 'H') return null;
  if (maneuver === 'advance') return isDiagonal(heading) ? panel.advance.corner : panel.advance.side;
  return panel.positions[position][maneuver] ?? null;
}

/** §9.1.2 Whether a maneuver is a Wear, either way. */
export const isWear = (maneuver: Maneuver): boolean => maneuver === 'wearPort' || maneuver === 'wearStarboard';

/** §9.1 items 4 and 5: a No Wear or No Back Sail marker forbids it. */
export const isRepeat = (ship: Pick<Ship, 'noWear' | 'noBackSail'>, maneuver: Maneuver): boolean =>
  maneuver === 'backSail' ? ship.noBackSail : isWear(maneuver) && ship.noWear;

/** §9.1.1 The ways that a ship may turn, free, after an Advance. */
export function freeTurns(panel: Panel, heading: number, wind: number): readonly Battery[] {
  const position = windPosition(heading, wind);
  return position === 'H' ? [] : panel.positions[position].freeTurns;
}

/** The heading one point to port or starboard. */
export const turnedTo = (heading: number, way: Battery): number => turned(heading, way === 'port' ? -1 : 1);

/** §9.1.4 The way that a beating ship turns to bring her head into the wind. */
export const intoTheWind = (heading: number, wind: number): Battery =>
  windPosition(heading, wind) === 'F' ? 'starboard' : 'port';

/** Where a maneuver leaves a ship, before any free turn, if a tack succeeds. */
export function poseAfter({ x, y, heading }: Pose, wind: number, maneuver: Maneuver): Pose {
  switch (maneuver) {
    case 'advance':
      return { ...stepped({ x, y }, heading), heading };
    case 'wearPort':
      return { x, y, heading: turnedTo(heading, 'port') };
    case 'wearStarboard':
      return { x, y, heading: turnedTo(heading, 'starboard') };
    case 'backSail':
      return { x, y, heading };
    case 'tack': {
      const way = intoTheWind(heading, wind);
      return { x, y, heading: turnedTo(turnedTo(heading, way), way) };
    }
  }
}
