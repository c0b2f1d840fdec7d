import { defineRule, memo } from '@age-of-sail/core/authoring';
import { eastOf, isDiagonal, northOf, type Pose, turnedTo } from '../../model/grid.js';
import type { Ship } from '../../model/ship.js';
import { type Battery, MANEUVERS, type Maneuver } from '../../model/terms.js';
import { windPosition } from '../../model/wind.js';
import type { Panel } from '../../pack/schema.js';

const parts = defineRule({ sections: ['9.1', '9.1.1', '9.1.2', '9.1.3', '1.6'] });

/** What a maneuver costs from a heading; `null` where the panel does not list it (9.1). */
export function costOf(panel: Panel, heading: number, wind: number, maneuver: Maneuver): number | null {
  const position = windPosition(heading, wind);
  if (position === 'H') return null;
  if (maneuver === 'advance') return isDiagonal(heading) ? panel.advance.corner : panel.advance.side;
  return panel.positions[position][maneuver] ?? null;
}

/** A maneuver that the panel lists. */
interface Listed {
  readonly maneuver: Maneuver;
  readonly cost: number;
}

const listedOn = memo((_panel: Panel): (readonly Listed[])[] => []);

/** The maneuvers that the panel lists for a heading, with their costs. */
export function maneuversOn(panel: Panel, heading: number, wind: number): readonly Listed[] {
  const [known, place] = [listedOn(panel), 8 * (wind - 1) + heading - 1];
  known[place] ??= MANEUVERS.flatMap((maneuver) => {
    const cost = costOf(panel, heading, wind, maneuver);
    return cost === null ? [] : { maneuver, cost };
  });
  return known[place];
}

/** Whether a maneuver is a Wear, either way (9.1.2). */
export const isWear = (maneuver: Maneuver): boolean => maneuver === 'wearPort' || maneuver === 'wearStarboard';

/** Whether a No Wear or No Back Sail marker forbids it (9.1). */
export const isRepeat = (ship: Pick<Ship, 'noWear' | 'noBackSail'>, maneuver: Maneuver): boolean =>
  maneuver === 'backSail' ? ship.noBackSail : isWear(maneuver) && ship.noWear;

/** The ways that a ship may turn, free, after an Advance (9.1.1). */
export function freeTurns(panel: Panel, heading: number, wind: number): readonly Battery[] {
  const position = windPosition(heading, wind);
  return position === 'H' ? [] : panel.positions[position].freeTurns;
}

/** The way that a beating ship turns to bring her head into the wind (9.1.4). */
export const intoTheWind = (heading: number, wind: number): Battery =>
  windPosition(heading, wind) === 'F' ? 'starboard' : 'port';

/** Where a maneuver leaves a ship, before any free turn, if a tack succeeds. */
export function poseAfter({ x, y, heading }: Pose, wind: number, maneuver: Maneuver): Pose {
  switch (maneuver) {
    case 'advance':
      return { x: x + eastOf(heading), y: y + northOf(heading), heading };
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

/** The control panel says which maneuvers each wind position allows, and what they cost. */
export const panel = parts.with();
