import { at } from './Chart.js';
import type { Point, Target } from './play.js';

interface Props {
  readonly where: Point;
  readonly radius: number;
  /** Which way its arrow points, clockwise from north. */
  readonly degrees: number;
  readonly target: Target;
}

/** A round button on the water that steers a ship. It is there only while it can be clicked. */
export const Helm = ({ where, radius, degrees, target }: Props) =>
  target.onClick && (
    <g transform={`${at(where)} rotate(${degrees}) scale(${radius})`} {...target}>
      <circle className="halo" r="1" />
      <path d="M0-.7L.5 0H.18V.6H-.18V0H-.5Z" fill="#2a2118" />
    </g>
  );

/** The point that lies some way off on a bearing, clockwise from north. */
export function offset({ x, y }: Point, degrees: number, distance: number): Point {
  const angle = (degrees * Math.PI) / 180;
  return { x: x + distance * Math.sin(angle), y: y - distance * Math.cos(angle) };
}
