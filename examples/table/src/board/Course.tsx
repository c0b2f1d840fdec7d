import type { Point } from './play.js';

/** The way that a route goes, drawn while the pointer is on it. */
export const Course = ({ points }: { readonly points: readonly Point[] }) => (
  <polyline className="course" points={points.map(({ x, y }) => `${x},${y}`).join(' ')} />
);
