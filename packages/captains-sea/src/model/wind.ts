import { along, type Square } from './grid.js';
import type { Battery, WindPosition } from './terms.js';

/** By the points from her heading, clockwise, to where the wind blows. */
const POSITIONS = ['C', 'B', 'E', 'G', 'H', 'F', 'D', 'A'] as const;

/** A ship's wind position, given the compass point that the wind blows toward (1.2). */
export const windPosition = (heading: number, wind: number): WindPosition => POSITIONS[(wind - heading) & 7] ?? 'C';

/** The side that the wind blows toward (11.4.8). A ship running or in irons has none. */
export function leeSide(heading: number, wind: number): Battery | null {
  const points = (wind - heading) & 7;
  if (points === 0 || points === 4) return null;
  return points < 4 ? 'starboard' : 'port';
}

/** Whether a ship lies to windward of another (20.1). */
export const hasWeatherGauge = (ship: Square, enemy: Square, wind: number): boolean => along(wind, ship, enemy) > 0;
