import type { Point } from './play.js';

/** A part of a board. */
export interface Extent extends Point {
  readonly width: number;
  readonly height: number;
}

/** The least extent that holds some points with a margin. */
export function extentOf(points: readonly Point[], margin: number): Extent {
  const xs = points.length > 0 ? points.map(({ x }) => x) : [0];
  const ys = points.length > 0 ? points.map(({ y }) => y) : [0];
  const [x, y] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
  return { x, y, width: Math.max(...xs) + margin - x, height: Math.max(...ys) + margin - y };
}
