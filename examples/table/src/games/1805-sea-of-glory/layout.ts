// Where everything lies on the table. A hex's side is 1 long.
import type { ChartHex, Place, View } from 'age-of-sail/1805-sea-of-glory';
import { type GeoProjection, geoProjection } from 'd3-geo';
import { type Extent, extentOf } from '../../board/extent.js';
import type { Point } from '../../board/play.js';
import { ask } from './rules.js';

type MapId = ChartHex['map'];
type TrackId = Extract<Place, { kind: 'track' }>['track'];

const SCALE = Math.sqrt(3);
const TOPS = { europe: 0, westIndies: 51 };
const DEGREES = 180 / Math.PI;
/** Mercator's poles are infinitely far away. */
const POLAR = 85;

/** The width of the narrowest chart. */
export const LEAST_WIDTH = 48;
/** The width of a box on a transit track. */
export const BOX_WIDTH = 3;
/** The middle of the North Sea Fleet's box. */
export const NORTH_SEA: Point = { x: 28.5, y: 5.5 };

const onTable = (map: MapId, { x, y }: Point): Point => ({ x: x * SCALE, y: y * SCALE + TOPS[map] });

/** The centre of a hex. */
export const centreOf = (hex: ChartHex): Point => onTable(hex.map, hex);

/** Where a longitude and latitude are drawn on one of the charts. */
export const pointOf = (map: MapId, lon: number, lat: number): Point =>
  onTable(map, ask().projectToChart(map, lon, Math.max(-POLAR, Math.min(POLAR, lat))));

/** The middle of a box on a transit track. */
export const boxOf = (track: TrackId, box: number): Point => ({
  x: (track === 'toWestIndies' ? 0 : 17) + box * BOX_WIDTH - 1,
  y: 47.8,
});

/** The edges of a chart, which has room for land beside even a narrow sea. */
export function sheetOf(hexes: readonly ChartHex[]): Extent {
  const sheet = extentOf(hexes.map(centreOf), 1.5);
  return { ...sheet, width: Math.max(sheet.width, LEAST_WIDTH) };
}

/** The projection of one chart, cut off at its edges. */
export function projectionOf(map: MapId, { x, y, width, height }: Extent): GeoProjection {
  const origin = pointOf(map, 0, 0);
  return geoProjection((lambda, phi) => {
    const point = pointOf(map, lambda * DEGREES, phi * DEGREES);
    return [point.x, -point.y];
  })
    .scale(1)
    .translate([origin.x, origin.y])
    .clipExtent([
      [x, y],
      [x + width, y + height],
    ]);
}

/** The middle of the hex or box that holds a place. */
export function spotOf(view: View, hexes: ReadonlyMap<string, ChartHex>, place: Place): Point | null {
  if (place.kind === 'track') return boxOf(place.track, place.box);
  if (place.kind === 'northSea') return NORTH_SEA;
  const hex = hexes.get(ask().hexOfPlace(view, place) ?? '');
  return hex ? centreOf(hex) : null;
}
