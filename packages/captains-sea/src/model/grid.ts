import type { Battery } from './terms.js';

/** A square of the map, or the offset between two: x runs east and y north. */
export interface Square {
  /** Squares east of the centre. */
  readonly x: number;
  /** Squares north of the centre. */
  readonly y: number;
}

/** A square and a heading. */
export interface Pose extends Square {
  /** The compass point: 1 is north, and they run clockwise. */
  readonly heading: number;
}

const EAST = [0, 1, 1, 1, 0, -1, -1, -1];
const NORTH = [1, 1, 0, -1, -1, -1, 0, 1];

/** The heading that lies some points clockwise of another (1.3). */
export const turned = (heading: number, points: number): number => ((heading - 1 + points) & 7) + 1;

/** How far east a step on this heading goes. */
export const eastOf = (heading: number): number => EAST[(heading - 1) & 7] ?? 0;
/** How far north a step on this heading goes. */
export const northOf = (heading: number): number => NORTH[(heading - 1) & 7] ?? 0;

/** The next square on a heading (1.3). */
export const stepped = (from: Square, heading: number): Square => ({
  x: from.x + eastOf(heading),
  y: from.y + northOf(heading),
});

/** Even headings cross the corners of squares. */
export const isDiagonal = (heading: number): boolean => heading % 2 === 0;

/** The compass points between two headings, the shorter way round: 0 to 4. */
export function pointsApart(one: number, other: number): number {
  const clockwise = (one - other) & 7;
  return Math.min(clockwise, 8 - clockwise);
}

/** Whether two things lie in one square. */
export const sameSquare = (one: Square, other: Square): boolean => one.x === other.x && one.y === other.y;

/** How far `to` lies from `from` in the direction of a heading. Only comparable with others of that heading. */
export const along = (heading: number, from: Square, to: Square): number =>
  (to.x - from.x) * eastOf(heading) + (to.y - from.y) * northOf(heading);

/** How far a square lies ahead of a ship; astern is negative. */
export const ahead = (ship: Pose, square: Square): number => along(ship.heading, ship, square);
/** How far a square lies to starboard of a ship; to port is negative. */
export const abeam = (ship: Pose, square: Square): number => along(ship.heading + 2, ship, square);

/** The distance between two squares in movement points: 2 across a side, 3 across a corner (11.2). */
export function rangeBetween(from: Square, to: Square): number {
  const dx = Math.abs(to.x - from.x);
  const dy = Math.abs(to.y - from.y);
  return 2 * Math.max(dx, dy) + Math.min(dx, dy);
}

/** Whether the line between the centres of two squares touches a third, if only at a corner (11.4.6). */
export function lineTouches(from: Square, to: Square, square: Square): boolean {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const [x, y] = [square.x - from.x, square.y - from.y];
  if (x < Math.min(0, dx) || x > Math.max(0, dx) || y < Math.min(0, dy) || y > Math.max(0, dy)) return false;
  return 2 * Math.abs(x * dy - y * dx) <= Math.abs(dx) + Math.abs(dy);
}

/** The side of a ship on which a square lies; `null` dead ahead or astern. */
export function sideFacing(ship: Pose, square: Square): Battery | null {
  const across = abeam(ship, square);
  if (across === 0) return null;
  return across > 0 ? 'starboard' : 'port';
}

/** The heading one point to port or starboard. */
export const turnedTo = (heading: number, way: Battery): number => turned(heading, way === 'port' ? -1 : 1);

/** How much of a heading lies from one square toward another: 1 if it points at it, and -1 if straight away. */
export function closing(heading: number, from: Square, to: Square): number {
  const [east, north] = [to.x - from.x, to.y - from.y];
  const distance = Math.sqrt((east * east + north * north) * (isDiagonal(heading) ? 2 : 1));
  return distance === 0 ? 0 : along(heading, from, to) / distance;
}
