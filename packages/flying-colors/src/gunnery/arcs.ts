// Arcs of fire (3.7.4) and line of sight (3.7.3), in whole numbers.
import { type Hex, sameHex } from '@age-of-sail/core';
import { type Broadside, turnBy, unitOf } from '../sea/compass.js';
import { type Hull, hexesOf, isLarge, sternOf } from '../sea/hull.js';

/** Whether an offset from a hex lies between the rows that leave two of its neighbouring hexsides. */
const isInWedge = (first: Hex, second: Hex, q: number, r: number): boolean =>
  first.q * r >= first.r * q && second.q * r <= second.r * q && (q !== 0 || r !== 0);

/** Whether a hex is in one of a ship's broadside arcs, at any range. */
export function isInArc({ bow, heading, counter }: Hull, broadside: Broadside, hex: Hex): boolean {
  const hexside = broadside === 'starboard' ? 1 : 4;
  const first = unitOf(turnBy(heading, hexside));
  const second = unitOf(turnBy(heading, hexside + 1));
  const keel = unitOf(heading);
  const q = hex.q - bow.q;
  const r = hex.r - bow.r;
  return (
    isInWedge(first, second, q, r) || (counter.size === 'large' && isInWedge(first, second, q + keel.q, r + keel.r))
  );
}

/** How much of a target can be reached. */
export type Cover = 'none' | 'partial' | 'full';

/** How much of a target is in a broadside arc. */
export function arcCover(firer: Hull, broadside: Broadside, target: Hull): Cover {
  const bow = isInArc(firer, broadside, target.bow);
  const stern = isLarge(target) ? isInArc(firer, broadside, sternOf(target)) : bow;
  return bow && stern ? 'full' : bow || stern ? 'partial' : 'none';
}

/** Whether a line between two hex centres passes through a filled hex, or along an edge between two. */
function isLineBlocked(from: Hex, to: Hex, filled: readonly Hex[]): boolean {
  const [q, r] = [to.q - from.q, to.r - from.r];
  // A hex is cut when three times its centre's offset from the line is less than this, and touched when equal.
  const width = Math.max(Math.abs(q + 2 * r), Math.abs(q - r), Math.abs(2 * q + r));
  const followsEdges = q === r || q === -2 * r || r === -2 * q;
  const length = 2 * (q * q + r * r + q * r);
  let touched: number[] | undefined;
  for (const hex of filled) {
    const dq = hex.q - from.q;
    const dr = hex.r - from.r;
    const offset = q * dr - r * dq;
    if (3 * Math.abs(offset) > width) continue;
    const along = 2 * (q * dq + r * dr) + q * dr + r * dq;
    if (along <= 0 || along >= length) continue;
    if (3 * Math.abs(offset) < width) return true;
    if (!followsEdges) continue;
    if (touched?.includes(-Math.sign(offset) * along)) return true;
    touched = [...(touched ?? []), Math.sign(offset) * along];
  }
  return false;
}

/** The other ships' hexes that a line between two ships could cross: those between their ends on both axes. */
function hexesInTheWay(firer: Hull, target: Hull, others: readonly Hull[]): Hex[] {
  const [a, b, c, d] = [firer.bow, sternOf(firer), target.bow, sternOf(target)];
  const [west, east] = [Math.min(a.q, b.q, c.q, d.q), Math.max(a.q, b.q, c.q, d.q)];
  const [north, south] = [Math.min(a.r, b.r, c.r, d.r), Math.max(a.r, b.r, c.r, d.r)];
  const isBetween = ({ q, r }: Hex, margin: number): boolean =>
    q >= west - margin && q <= east + margin && r >= north - margin && r <= south + margin;
  const isEnd = (hex: Hex): boolean => sameHex(hex, a) || sameHex(hex, b) || sameHex(hex, c) || sameHex(hex, d);
  const filled: Hex[] = [];
  for (const other of others) {
    if (other === target || other === firer || !isBetween(other.bow, 1)) continue;
    for (const hex of hexesOf(other)) if (isBetween(hex, 0) && !isEnd(hex)) filled.push(hex);
  }
  return filled;
}

/** How many of the lines between two ships' hexes are clear of other ships. */
export function sightCover(firer: Hull, target: Hull, others: readonly Hull[]): Cover {
  const filled = hexesInTheWay(firer, target, others);
  if (filled.length === 0) return 'full';
  let [lines, clear] = [0, 0];
  for (const from of hexesOf(firer)) {
    for (const to of hexesOf(target)) {
      lines += 1;
      if (!isLineBlocked(from, to, filled)) clear += 1;
    }
  }
  return clear === lines ? 'full' : clear > 0 ? 'partial' : 'none';
}
