import type { Hex } from '@age-of-sail/core';
import { defineRule } from '@age-of-sail/core/authoring';
import { type Broadside, turnBy, unitOf } from '../../model/compass.js';
import { type Hull, isLarge, sternOf } from '../../model/hull.js';
import { shipId, targetId } from '../../model/ids.js';
import { refusedGuns } from '../../model/shots.js';

const parts = defineRule({
  sections: ['3.7.4'],
  refusals: {
    /** Those guns do not bear on the target. */
    OUT_OF_ARC: { ship: shipId, target: targetId, guns: refusedGuns },
  },
});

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

/** A broadside bears on the hexes between two rows that leave her side. */
export const arcs = parts.with();
