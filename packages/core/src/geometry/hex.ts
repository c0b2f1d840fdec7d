import * as z from 'zod';
import type { DeepReadonly } from '../data/json.js';
import { InvalidDataError } from '../errors.js';

const FARTHEST = 10_000;
const WIDEST = 1000;
const coordinate = z.int().min(-FARTHEST).max(FARTHEST);

/** A flat-topped hex in axial coordinates: `q` grows eastwards and `r` southwards. */
export const hexSchema = z.strictObject({
  /** The column, which grows eastwards. */
  q: coordinate,
  /** The place in the column, which grows southwards. */
  r: coordinate,
});

/** A flat-topped hex in axial coordinates: `q` grows eastwards and `r` southwards. */
export type Hex = DeepReadonly<z.infer<typeof hexSchema>>;

/** A hex by its printed column and row. */
export interface OffsetHex {
  /** Counted eastwards. */
  readonly column: number;
  /** Counted southwards. */
  readonly row: number;
}

/** Which columns of a printed map lie half a hex lower than their neighbours. */
export type LowColumns = 'odd' | 'even';

/** The six directions, clockwise from north. */
export const HEX_DIRECTIONS = [0, 1, 2, 3, 4, 5] as const;

/** One of the six directions: 0 is north, and they go clockwise. */
export type HexDirection = (typeof HEX_DIRECTIONS)[number];

const EAST = [0, 1, 1, 0, -1, -1] as const;
const SOUTH = [-1, -1, 0, 1, 1, 0] as const;

/** The direction that is some hexsides clockwise (or, if negative, anticlockwise) of another. */
export function turned(direction: number, hexsides: number): HexDirection {
  return ((((direction + hexsides) % 6) + 6) % 6) as HexDirection;
}

/** The hexsides between two directions by the shorter way: 0 to 3. */
export function hexsidesBetween(a: number, b: number): number {
  const clockwise = turned(b, -a);
  return Math.min(clockwise, 6 - clockwise);
}

/** The hex that lies some steps away in a direction. */
export function hexStep(hex: Hex, direction: HexDirection, steps = 1): Hex {
  return { q: hex.q + EAST[direction] * steps, r: hex.r + SOUTH[direction] * steps };
}

/** The six hexes around one, clockwise from north. */
export function hexNeighbours(hex: Hex): readonly Hex[] {
  return HEX_DIRECTIONS.map((direction) => hexStep(hex, direction));
}

/** Whether two hexes are the same. */
export function sameHex(a: Hex, b: Hex): boolean {
  return a.q === b.q && a.r === b.r;
}

/** A small whole number that stands for the hex in a `Map` or `Set`. */
export function hexKey(hex: Hex): number {
  return hex.q * 32_768 + hex.r;
}

/** The number of steps between two hexes. */
export function hexDistance(a: Hex, b: Hex): number {
  const q = a.q - b.q;
  const r = a.r - b.r;
  return Math.max(Math.abs(q), Math.abs(r), Math.abs(q + r));
}

/** The direction in which `to` lies along a straight row of hexes from `from`, or `null` if it lies on none. */
export function directionTo(from: Hex, to: Hex): HexDirection | null {
  const q = to.q - from.q;
  const r = to.r - from.r;
  if (q === 0) return r === 0 ? null : r < 0 ? 0 : 3;
  if (r === 0) return q > 0 ? 2 : 5;
  if (q === -r) return q > 0 ? 1 : 4;
  return null;
}

/** Every hex within a range of the centre, the centre included. */
export function hexesWithin(centre: Hex, range: number): readonly Hex[] {
  if (!Number.isInteger(range) || range > WIDEST) {
    throw new InvalidDataError({ path: 'range', message: `must be a whole number up to ${WIDEST}` });
  }
  const hexes: Hex[] = [];
  for (let q = 0 - range; q <= range; q++) {
    for (let r = Math.max(0 - range, -q - range); r <= Math.min(range, range - q); r++) {
      hexes.push({ q: centre.q + q, r: centre.r + r });
    }
  }
  return hexes;
}

const rowsDropped = (column: number, low: LowColumns): number => (low === 'odd' ? column : column + 1) >> 1;

/** The hex at a printed column and row. */
export function hexFromOffset({ column, row }: OffsetHex, low: LowColumns): Hex {
  return { q: column, r: row - rowsDropped(column, low) };
}

/** The printed column and row of a hex. */
export function hexToOffset({ q, r }: Hex, low: LowColumns): OffsetHex {
  return { column: q, row: r + rowsDropped(q, low) };
}

/** Where to draw the centre of a hex whose sides are 1 long, with `y` growing southwards. */
export function hexCentre({ q, r }: Hex): { readonly x: number; readonly y: number } {
  return { x: 1.5 * q, y: Math.sqrt(3) * (r + q / 2) };
}
