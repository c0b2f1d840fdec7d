import type { Area, Port } from 'age-of-sail/sovereign-seas';
import { geoGraticule, geoPath } from 'd3-geo';
import { memo } from 'react';
import { at } from '../../board/Chart.js';
import { CompassRose } from '../../board/CompassRose.js';
import { useCoasts } from '../../board/coasts.js';
import { Label } from '../../board/Label.js';
import type { Point } from '../../board/play.js';
import { AREAS } from './components.js';
import { berthOf, centreOf } from './layout.js';
import { pointOf, projection } from './projection.js';
import { name, pack } from './rules.js';

const draw = geoPath(projection).digits(2);
const GLOBE = draw({ type: 'Sphere' }) ?? '';
const GRATICULE = draw(geoGraticule().step([15, 15])()) ?? '';

function Passage({ from, to, hasWind }: { readonly from: Point; readonly to: Point; readonly hasWind: boolean }) {
  const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  return (
    <>
      <path className={hasWind ? 'passage' : 'passage calm'} d={`M${from.x} ${from.y}L${to.x} ${to.y}`} />
      {hasWind && (
        <path d="M2 0L-1.6 1.4-.8 0-1.6-1.4Z" fill="#214161" transform={`${at(middle)} rotate(${degrees})`} />
      )}
    </>
  );
}

function Border({ from, to, hasWind }: { readonly from: Area; readonly to: Area; readonly hasWind: boolean }) {
  if (Math.abs(from.lon - to.lon) <= 180) return <Passage from={centreOf(from)} to={centreOf(to)} hasWind={hasWind} />;
  // It goes round the back of the chart: off at one edge, and on at the other.
  const edge = ({ lon }: Area): Point => pointOf({ lon: 180 * Math.sign(lon), lat: (from.lat + to.lat) / 2 });
  const signpost = (near: Area, far: Area) => (
    <Label className="lettering" x={edge(near).x - 6 * Math.sign(near.lon)} y={edge(near).y + 3} size={2.6}>
      {name('area', far.id)}
    </Label>
  );
  return (
    <>
      <Passage from={centreOf(from)} to={edge(from)} hasWind={hasWind} />
      <Passage from={edge(to)} to={centreOf(to)} hasWind={hasWind} />
      {signpost(from, to)}
      {signpost(to, from)}
    </>
  );
}

/** A line from a port's plaque to its true place, and dots from there to its area. */
function Approach({ port }: { readonly port: Port }) {
  const [quay, berth, area] = [pointOf(port), berthOf(port), AREAS.get(port.area)];
  const offing = area ? centreOf(area) : quay;
  return (
    <>
      <path className="approach" d={`M${quay.x} ${quay.y}L${offing.x} ${offing.y}`} />
      <path className="marker" d={`M${quay.x} ${quay.y}L${berth.x} ${berth.y}`} />
      <circle cx={quay.x} cy={quay.y} r="0.5" />
    </>
  );
}

/** What never changes: the seas, the coasts, and the borders between areas with their winds. */
export const World = memo(() => (
  <>
    <path className="sea" d={GLOBE} stroke="#e0b653" strokeWidth="1.5" />
    <path d={GRATICULE} fill="none" stroke="#2b5a6e22" strokeWidth="0.2" />
    <path className="land" d={useCoasts(projection, 0.7)} />
    <g transform={at(pointOf({ lon: 10, lat: 20 }))} opacity="0.6">
      <CompassRose radius={14} />
    </g>
    {pack().ports.list.map((port) => (
      <Approach key={port.id} port={port} />
    ))}
    {pack().borders.list.map(({ id, wind, ...ends }) => {
      const [from, to] = [AREAS.get(ends.from), AREAS.get(ends.to)];
      return from && to && <Border key={id} from={from} to={to} hasWind={wind} />;
    })}
  </>
));
