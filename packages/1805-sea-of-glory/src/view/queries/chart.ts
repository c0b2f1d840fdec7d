// The charts, for drawing.

import { memo, parseShape } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { parseHex } from '../../model/hexes.js';
import { type Area, type MapId, mapSchema, type TrackId } from '../../model/terms.js';
import type { Chart } from '../../pack/chart.js';
import { chartOf } from '../../pack/waters.js';
import { contextOf, type Scope, type ScopeOfPack } from './scope.js';

/** A point on a chart. Hexes are flat-topped and 1 high, with `x` growing eastwards and `y` southwards. */
export interface ChartPoint {
  /** Eastwards. */
  readonly x: number;
  /** Southwards. */
  readonly y: number;
}

/** A sea hex, with its centre. */
export interface ChartHex extends ChartPoint {
  /** As printed, such as `0204` or `AE03`. */
  readonly id: string;
  /** The chart that shows it. */
  readonly map: MapId;
  /** Its sea area. */
  readonly area: Area;
  /** Its weather zone. */
  readonly zone: string;
  /** The port whose patrol zone it holds. */
  readonly port: string | null;
  /** The transit track that it leads to. */
  readonly exit: TrackId | null;
  /** Whether it is one of the narrows. */
  readonly narrows: boolean;
  /** The hexes that can be sailed to from it. */
  readonly neighbours: readonly string[];
}

const longitude = z.number();
const latitude = z.number().gt(-90).lt(90);
const COLUMN_WIDTH = Math.sqrt(3) / 2;

const hexesOf = memo((chart: Chart): readonly ChartHex[] =>
  Object.freeze(
    [...chart.hexes.values()].map(({ id, map, area, zone, port, exit, narrows, links }) => {
      const { column, row } = parseHex(id);
      const centre = { x: column * COLUMN_WIDTH, y: column % 2 === 0 ? row + 0.5 : row };
      const neighbours = Object.freeze(links.map(({ to }) => to.id));
      return Object.freeze({ id, map, area, zone, port, exit, narrows, ...centre, neighbours });
    }),
  ),
);

/** The sea hexes in play in a view's scenario. */
export function chartHexes(scope: Scope): readonly ChartHex[] {
  return hexesOf(chartOf(contextOf(scope)));
}

/** Where a longitude and latitude fall on a chart, so that a real coast can be drawn under the hexes. */
export function projectToChart({ pack }: ScopeOfPack, map: MapId, lon: number, lat: number): ChartPoint {
  parseShape(mapSchema, map, 'map');
  parseShape(longitude, lon, 'lon');
  parseShape(latitude, lat, 'lat');
  const mercator = (180 / Math.PI) * Math.log(Math.tan(Math.PI / 4 + (lat * Math.PI) / 360));
  const { x, y } = pack.chart.maps[map].projection;
  return { x: x.lon * lon + x.mercator * mercator + x.offset, y: y.lon * lon + y.mercator * mercator + y.offset };
}
