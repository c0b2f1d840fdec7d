import type { Point } from './play.js';

const HALF = Math.sqrt(3) / 2;

/** The outline of a flat-topped hex whose sides are 1 long. */
export const hexPath = ({ x, y }: Point): string => `M${x - 1} ${y}l.5 ${-HALF}h1l.5 ${HALF}l-.5 ${HALF}h-1z`;

/** The corners of such a hex, clockwise. */
export const hexCorners = ({ x, y }: Point): readonly Point[] => [
  { x: x - 1, y },
  { x: x - 0.5, y: y - HALF },
  { x: x + 0.5, y: y - HALF },
  { x: x + 1, y },
  { x: x + 0.5, y: y + HALF },
  { x: x - 0.5, y: y + HALF },
];

/** The outlines of many hexes, as one path. */
export const hexesPath = (centres: readonly Point[]): string => centres.map(hexPath).join('');

/** One tile of an endless grid that has a hex centred on the origin. */
export const HEX_TILE = {
  width: 3,
  height: 2 * HALF,
  path: hexesPath([
    { x: 0, y: 0 },
    { x: 3, y: 0 },
    { x: 1.5, y: HALF },
    { x: 0, y: 2 * HALF },
    { x: 3, y: 2 * HALF },
  ]),
};
