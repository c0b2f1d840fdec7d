import { type Hex, sameHex } from '@age-of-sail/core';
import { defineRule } from '@age-of-sail/core/authoring';
import { type Hull, hexesOf, sternOf } from '../../model/hull.js';
import { shipId, targetId } from '../../model/ids.js';
import type { Cover } from './arcs.js';

const parts = defineRule({
  sections: ['3.7.3'],
  refusals: {
    /** Other ships are in the way. */
    NO_LINE_OF_SIGHT: { ship: shipId, target: targetId },
  },
});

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

/** Other ships block a shot, wholly or in part. It is all worked out in whole numbers. */
export const lineOfSight = parts.with();
