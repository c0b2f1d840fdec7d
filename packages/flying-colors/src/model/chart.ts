// The map: its outline, its land and its shoal water (2.1).

import { type DeepReadonly, type Hex, hexDistance, hexSchema, hexToOffset } from '@age-of-sail/core';
import { sumBy, wholeSchema } from '@age-of-sail/core/authoring';
import * as z from 'zod';

/** All the hexes whose `q` and `r` both lie between those of two corners. */
export const areaSchema = z.strictObject({
  /** Land, or water in which a ship may ground (4.3): a shoal is worse than shallows. */
  kind: z.enum(['land', 'shoal', 'shallows']),
  /** One corner. */
  from: hexSchema,
  /** The opposite corner. */
  to: hexSchema,
});

/** A map centred on hex (0, 0). In a rectangle, odd columns lie half a hex lower. */
export const chartSchema = z.strictObject({
  /** The edge of the map. */
  outline: z.discriminatedUnion('shape', [
    z.strictObject({
      /** A rectangle of map sheets, or the hexagon of a duel (5.1). */
      shape: z.literal('rectangle'),
      /** Its width in hexes. */
      columns: wholeSchema(10, 2000),
      /** Its height in hexes. */
      rows: wholeSchema(10, 2000),
    }),
    z.strictObject({
      /** A rectangle of map sheets, or the hexagon of a duel (5.1). */
      shape: z.literal('hexagon'),
      /** The hexes from its middle to its edge. */
      radius: wholeSchema(10, 40),
    }),
  ]),
  /** Its land and shoal water. */
  areas: z.array(areaSchema).max(200),
});

/** A map. */
export type Chart = DeepReadonly<z.infer<typeof chartSchema>>;
/** What a hex holds besides open water. */
export type Terrain = Chart['areas'][number]['kind'];

const CENTRE: Hex = { q: 0, r: 0 };
const between = (value: number, a: number, b: number): boolean => (value - a) * (value - b) <= 0;

/** The steps from a hex to the map's edge: 0 on the last row, and negative off the map. */
export function seaRoom({ outline }: Chart, hex: Hex): number {
  if (outline.shape === 'hexagon') return outline.radius - hexDistance(hex, CENTRE);
  const offset = hexToOffset(hex, 'odd');
  const column = offset.column + (outline.columns >> 1);
  const row = offset.row + (outline.rows >> 1);
  return Math.min(column, outline.columns - 1 - column, row, outline.rows - 1 - row);
}

/** The worst terrain in a hex, or `null` for open water. */
export function terrainAt({ areas }: Chart, hex: Hex): Terrain | null {
  let found: Terrain | null = null;
  for (const { kind, from, to } of areas) {
    if (!between(hex.q, from.q, to.q) || !between(hex.r, from.r, to.r)) continue;
    if (kind === 'land') return kind;
    if (found !== 'shoal') found = kind;
  }
  return found;
}

/** The least and greatest of each measure over some hexes: the three axes, and the height in half hexes. */
export type Extent = readonly { readonly least: number; readonly most: number }[];

const MEASURES: readonly ((hex: Hex) => number)[] = [
  ({ q }) => q,
  ({ r }) => r,
  ({ q, r }) => -q - r,
  ({ q, r }) => q + 2 * r,
];

/** The extent of some hexes, together with an earlier extent. */
export function extentOf(hexes: readonly Hex[], earlier?: Extent): Extent {
  return MEASURES.map((measure, index) => {
    let least = earlier?.[index]?.least ?? Number.POSITIVE_INFINITY;
    let most = earlier?.[index]?.most ?? Number.NEGATIVE_INFINITY;
    for (const hex of hexes) {
      least = Math.min(least, measure(hex));
      most = Math.max(most, measure(hex));
    }
    return { least, most };
  });
}

/** The hexes to spare when the map is slid to lie under all of an extent; negative if it cannot be (4.1). */
export function slackOn({ outline }: Chart, extent: Extent): number {
  const [across = 0, , , down = 0] = extent.map(({ least, most }) => most - least);
  if (outline.shape === 'rectangle') return Math.min(outline.columns - 1 - across, (2 * outline.rows - 1 - down) / 2);
  const { radius } = outline;
  const axes = extent.slice(0, 3);
  // The centre's three coordinates each have a range, and must add up to 0.
  return Math.min(
    ...axes.map(({ least, most }) => 2 * radius - (most - least)),
    sumBy(axes, ({ most }) => radius - most),
    sumBy(axes, ({ least }) => radius + least),
  );
}
