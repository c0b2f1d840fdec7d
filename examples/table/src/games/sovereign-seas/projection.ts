// As on a printed game map, Europe is drawn larger than life: most of the ports and the fighting are there.
import { geoProjection } from 'd3-geo';
import type { Point } from '../../board/play.js';

const LENS = { lon: -4, lat: 47, growth: 78, radius: 17 };
const DEGREES = 180 / Math.PI;

/** Where a longitude and latitude are drawn. */
export function pointOf({ lon, lat }: { readonly lon: number; readonly lat: number }): Point {
  const [east, south] = [lon - LENS.lon, (LENS.lat - lat) * 1.15];
  const scale = 1 + LENS.growth / (Math.hypot(east, south) + LENS.radius);
  return { x: east * scale, y: south * scale };
}

/** The same, for d3. */
export const projection = geoProjection((lambda, phi) => {
  const { x, y } = pointOf({ lon: lambda * DEGREES, lat: phi * DEGREES });
  return [x, -y];
})
  .scale(1)
  .translate([0, 0])
  .center([LENS.lon, LENS.lat])
  .precision(0.05);
