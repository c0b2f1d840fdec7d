// Where ships and their names are drawn. A square's side is 1 long.

import type { ShipView, Square, View } from 'age-of-sail/captains-sea';
import { offset } from '../../board/Helm.js';
import type { Point } from '../../board/play.js';
import { ask } from './rules.js';

/** The height of a ship's name. */
export const NAME_SIZE = 0.27;
/** Which way from her heading a ship stands off from one that lies in each of her arcs. */
const AWAY = { port: 90, starboard: -90, bow: 180, stern: 0 };

/** The middle of a square. */
export const centreOf = ({ x, y }: Square): Point => ({ x, y: -y });

/** Its corners, clockwise. */
export const cornersOf = (square: Square): Point[] =>
  [45, 135, 225, 315].map((degrees) => offset(centreOf(square), degrees, Math.SQRT1_2));

/** A heading in degrees, clockwise from north. */
export const degreesOf = (heading: number): number => (heading - 1) * 45;

/** Enemies that share a square are drawn a little apart, each on the side of the other where she lies. */
export function berthOf(view: View, ship: ShipView): Point {
  const other = view.ships.find(({ id }) => id === ship.closeAction?.enemy);
  const arc = other && ask().bearingOf(view, ship.id, other.id).arc;
  if (arc) return offset(centreOf(ship), degreesOf(ship.heading) + AWAY[arc], 0.24);
  // A prize, or a consort, is in no close action with her.
  const [first, second] = view.ships.filter(({ x, y }) => x === ship.x && y === ship.y);
  return first && second
    ? offset(centreOf(ship), degreesOf(first.heading) + (ship === first ? -90 : 90), 0.28)
    : centreOf(ship);
}

/** Where a ship's name goes: on the side of her square that is nearest to her and clearest of hulls. */
export function placeOfName(view: View, ship: ShipView, clearance: number): Point {
  const { x, y } = centreOf(ship);
  const half = ship.name.length * NAME_SIZE * 0.24;
  const hulls = view.ships.flatMap((it) =>
    [-0.6, 0, 0.6].map((along) => offset(berthOf(view, it), degreesOf(it.heading), along)),
  );
  const others = view.ships.filter((it) => it !== ship).map((it) => berthOf(view, it));
  const gap = (side: Point, to: Point): number =>
    Math.hypot(Math.max(0, Math.abs(to.x - side.x) - half), to.y - side.y);
  const worth = (side: Point): number =>
    Math.min(0.45, ...hulls.map((hull) => gap(side, hull))) +
    2 * Math.min(0.3, ...others.map((other) => gap(side, other) - gap(side, berthOf(view, ship))));
  const sides = [
    { x, y: y - clearance },
    { x, y: y + clearance },
    { x: x + clearance + half - 0.15, y },
    { x: x - clearance - half + 0.15, y },
  ];
  return sides.reduce((best, side) => (worth(side) > worth(best) ? side : best));
}
