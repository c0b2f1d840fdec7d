// Headings are the numbers of the map's compass rose (2.1.1): 1 points up the map, and they go clockwise.

import { type Hex, hexNeighbours } from '@age-of-sail/core';
import { named } from '@age-of-sail/core/authoring';
import * as z from 'zod';

/** The six headings. */
export const HEADINGS = [1, 2, 3, 4, 5, 6] as const;
/** A compass direction: 1 points up the map, and they go clockwise (2.1.1). */
export const headingSchema = z.literal(HEADINGS);
/** A compass direction: 1 points up the map, and they go clockwise. */
export type Heading = (typeof HEADINGS)[number];

/** The two sides of a ship. */
export const BROADSIDES = ['port', 'starboard'] as const;
/** A side of a ship. */
export const broadsideSchema = named('broadside', z.enum(BROADSIDES));
/** A side of a ship. */
export type Broadside = (typeof BROADSIDES)[number];

/** An end of a ship. */
export const endSchema = named('end', z.enum(['bow', 'stern']));
/** An end of a ship. */
export type End = z.infer<typeof endSchema>;

/** The heading up to six hexsides clockwise of another, or anticlockwise if negative. */
export const turnBy = (heading: Heading, hexsides: number): Heading => (((heading + hexsides + 5) % 6) + 1) as Heading;

/** The heading one hexside to port or starboard. */
export const turnTo = (heading: Heading, side: Broadside): Heading => turnBy(heading, side === 'port' ? -1 : 1);

const UNITS = hexNeighbours({ q: 0, r: 0 });

/** One step on a heading. */
export const unitOf = (heading: Heading): Hex => UNITS[heading - 1] as Hex;

/** The hex some steps away on a heading. */
export function stepFrom({ q, r }: Hex, heading: Heading, steps = 1): Hex {
  const unit = unitOf(heading);
  // A step astern multiplies 0 by -1, and one -0 would have every hex stored as a pair of floats.
  return { q: q + Math.imul(unit.q, steps), r: r + Math.imul(unit.r, steps) };
}

/** The other side of a ship. */
export const opposite = (side: Broadside): Broadside => (side === 'port' ? 'starboard' : 'port');

/** The side of a ship on which a direction lies, or `null` if it is along her keel. */
export function sideTowards(heading: Heading, direction: Heading): Broadside | null {
  const clockwise = (direction - heading + 6) % 6;
  return clockwise % 3 === 0 ? null : clockwise < 3 ? 'starboard' : 'port';
}

/** Positive if `to` lies to starboard of the line through `from` on a heading, negative to port, 0 on it. */
export function abeam(from: Hex, heading: Heading, to: Hex): number {
  const unit = unitOf(heading);
  return unit.q * (to.r - from.r) - unit.r * (to.q - from.q);
}
