import type { Battery, WindPosition } from '../terms.js';
import { along, type Square } from './grid.js';

/** By the points from her heading, clockwise, to where the wind blows. */
const POSITIONS = ['C', 'B', 'E', 'G', 'H', 'F', 'D', 'A'] as const;

/** §1.2 A ship's wind position, given the compass point that the wind blows toward. */
export const windPosition = (heading: number, wind: number): WindPosition => POSITIONS[(wind - heading) & 7] ?? 'C';

/** §1.2 The sailor's name for each wind position. */
export const POINT_OF_SAIL: Readonly<Record<WindPosition, string>> = Object.freeze({
  A: 'broad reaching',
  B: 'broad reaching',
  C: 'running',
  D: 'beam reaching',
  E: 'beam reaching',
  F: 'beating',
  G: 'beating',
  H: 'in irons',
});

/** §11.4.8 The side that the wind blows toward. A ship running or in irons has none. */
export function leeSide(heading: number, wind: number): Battery | null {
  const points = (wind - heading) & 7;
  if (points === 0 || points === 4) return null;
  return points < 4 ? 'starboard' : 'port';
}

/** §20.1 Whether a ship lies to windward of another. */
export const hasWeatherGauge = (ship: Square, enemy: Square, wind: number): boolean => along(wind, ship, enemy) > 0;
