// Where a counter lies (3.6.1).
import { type Hex, hexDistance, sameHex } from '@age-of-sail/core';
import { abeam, type End, type Heading, stepFrom, unitOf } from './compass.js';

/** A bow hex and a heading. */
export interface Pose {
  readonly bow: Hex;
  readonly heading: Heading;
}

/** A counter in a position, real or imagined. */
export interface Hull extends Pose {
  readonly counter: { readonly size: 'large' | 'small' };
}

/** Whether she fills two hexes. */
export const isLarge = (hull: Hull): boolean => hull.counter.size === 'large';

/** Her stern hex, which for a small ship is her only hex. */
export const sternOf = (hull: Hull): Hex => (isLarge(hull) ? stepFrom(hull.bow, hull.heading, -1) : hull.bow);

/** The hexes that she fills, bow first. */
export const hexesOf = (hull: Hull): readonly Hex[] => (isLarge(hull) ? [hull.bow, sternOf(hull)] : [hull.bow]);

/** Whether she fills a hex. */
export const covers = (hull: Hull, hex: Hex): boolean => sameHex(hull.bow, hex) || sameHex(sternOf(hull), hex);

const length = (q: number, r: number): number => Math.max(Math.abs(q), Math.abs(r), Math.abs(q + r));

/** The hexes between the nearest ends of two ships: 1 if adjacent, 0 if they overlap. */
export function gapBetween(a: Hull, b: Hull): number {
  const q = a.bow.q - b.bow.q;
  const r = a.bow.r - b.bow.r;
  const ofA = unitOf(a.heading);
  const ofB = unitOf(b.heading);
  let gap = length(q, r);
  if (isLarge(b)) gap = Math.min(gap, length(q + ofB.q, r + ofB.r));
  if (!isLarge(a)) return gap;
  gap = Math.min(gap, length(q - ofA.q, r - ofA.r));
  return isLarge(b) ? Math.min(gap, length(q - ofA.q + ofB.q, r - ofA.r + ofB.r)) : gap;
}

/** The same ship after a turn about one of her ends. */
export function pivoted(hull: Hull, about: End, heading: Heading): Hull {
  const bow = about === 'stern' && isLarge(hull) ? stepFrom(sternOf(hull), heading) : hull.bow;
  return { bow, heading, counter: hull.counter };
}

/** The same ship one hex away, on the same heading. */
export const shifted = (hull: Hull, direction: Heading): Hull => ({
  bow: stepFrom(hull.bow, direction),
  heading: hull.heading,
  counter: hull.counter,
});

/** Which of a ship's two rake lines another ship touches, if either (3.7.7 step 6). */
export function rakeLineTouched(ship: Hull, by: Hull): End | null {
  const hex = abeam(ship.bow, ship.heading, by.bow) === 0 ? by.bow : sternOf(by);
  if (abeam(ship.bow, ship.heading, hex) !== 0) return null;
  return hexDistance(stepFrom(ship.bow, ship.heading), hex) < hexDistance(ship.bow, hex) ? 'bow' : 'stern';
}
