// Arcs of fire (3.7.4) and line of sight (3.7.3), in whole numbers.
import { type Hex, sameHex } from '@age-of-sail/core';
import { abeam, type Broadside, type Heading, turnBy } from '../sea/compass.js';
import { covers, type Hull, hexesOf, isLarge, sternOf } from '../sea/hull.js';

function isInWedge(from: Hex, heading: Heading, broadside: Broadside, hex: Hex): boolean {
  // The wedge lies between the rows of hexes that leave the two hexsides on that side.
  const first = broadside === 'starboard' ? 1 : 4;
  return (
    abeam(from, turnBy(heading, first), hex) >= 0 &&
    abeam(from, turnBy(heading, first + 1), hex) <= 0 &&
    !sameHex(from, hex)
  );
}

/** Whether a hex is in one of a ship's broadside arcs, at any range. */
export const isInArc = (firer: Hull, broadside: Broadside, hex: Hex): boolean =>
  isInWedge(firer.bow, firer.heading, broadside, hex) ||
  (isLarge(firer) && isInWedge(sternOf(firer), firer.heading, broadside, hex));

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

/** How many of the lines between two ships' hexes are clear of other ships. */
export function sightCover(firer: Hull, target: Hull, others: readonly Hull[]): Cover {
  const filled: Hex[] = [];
  for (const other of others) {
    if (other === target || !isBetween(firer.bow, target.bow, other.bow)) continue;
    for (const hex of hexesOf(other)) if (!covers(firer, hex) && !covers(target, hex)) filled.push(hex);
  }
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

const isNear = (value: number, a: number, b: number): boolean =>
  value >= Math.min(a, b) - 2 && value <= Math.max(a, b) + 2;

/** A quick test that spares the lines every ship that is nowhere near them. */
const isBetween = (a: Hex, b: Hex, hex: Hex): boolean =>
  isNear(hex.q, a.q, b.q) && isNear(hex.r, a.r, b.r) && isNear(hex.q + hex.r, a.q + a.r, b.q + b.r);
