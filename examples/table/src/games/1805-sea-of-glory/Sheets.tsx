// What is printed on the map, and the weather over it.

import type { ChartHex, View } from 'age-of-sail/1805-sea-of-glory';
import { sumBy } from 'age-of-sail/core/authoring';
import { memo, useMemo } from 'react';
import { at } from '../../board/Chart.js';
import { useCoasts } from '../../board/coasts.js';
import { hexCorners, hexesPath } from '../../board/hexes.js';
import { Label } from '../../board/Label.js';
import { Region } from '../../board/Region.js';
import { BOX_WIDTH, boxOf, centreOf, NORTH_SEA, projectionOf, sheetOf } from './layout.js';
import { name, pack } from './rules.js';
import { say } from './words.js';

const ZONE_TINTS = ['#a7c8d0', '#b4d0d2', '#a1c3cf', '#aed0cc', '#a3c6d3', '#a9cfd0'];

function Sheet({ map, hexes }: { readonly map: ChartHex['map']; readonly hexes: readonly ChartHex[] }) {
  const sheet = useMemo(() => sheetOf(hexes), [hexes]);
  const coasts = useCoasts(
    useMemo(() => projectionOf(map, sheet), [map, sheet]),
    0.08,
  );
  const outlines = (test: (hex: ChartHex) => unknown): string => hexesPath(hexes.filter(test).map(centreOf));
  return (
    <>
      <rect {...sheet} fill="#c0d3d2" />
      {pack().chart.zones.map(({ id }, place) => (
        <path key={id} d={outlines(({ zone }) => zone === id)} fill={ZONE_TINTS[place % ZONE_TINTS.length]} />
      ))}
      <path d={outlines(({ exit }) => exit)} fill="#21416140" />
      <path className="land" d={coasts} />
      <path d={outlines(() => true)} fill="none" stroke="#2b5a6e55" strokeWidth="0.035" />
      <path className="patrol-zone" d={outlines(({ port }) => port)} />
      {hexes.map((hex) => (
        <Label key={hex.id} className="hex-number" size={0.3} x={centreOf(hex).x} y={centreOf(hex).y - 0.6}>
          {hex.id}
        </Label>
      ))}
      {hexes.flatMap((hex) =>
        (hex.exit ? say('exit', { track: hex.exit }).split('\n') : []).map((line, nth) => (
          <Label
            key={hex.id + line}
            className="exit"
            size={0.4}
            x={centreOf(hex).x}
            y={centreOf(hex).y - 0.1 + nth * 0.45}
          >
            {line}
          </Label>
        )),
      )}
      <rect {...sheet} fill="none" stroke="#e0b653" strokeWidth="0.2" />
    </>
  );
}

const Box = ({ width = BOX_WIDTH, title }: { readonly width?: number; readonly title: string }) => (
  <>
    <rect x={-width / 2} y="-1.3" width={width} height="2.4" fill="#f4ead2" stroke="#7c6a45" strokeWidth="0.08" />
    <Label y={-0.9} size={0.55}>
      {title}
    </Label>
  </>
);

/** The charts that the scenario uses, and the transit tracks. */
export const Sheets = memo(({ hexes }: { readonly hexes: readonly ChartHex[] }) => (
  <>
    {[...Map.groupBy(hexes, ({ map }) => map)].map(([map, own]) => (
      <Sheet key={map} map={map} hexes={own} />
    ))}
    {(['toWestIndies', 'toEurope'] as const).map((track) => (
      <g key={track}>
        <Label x={boxOf(track, 3).x} y={boxOf(track, 3).y - 2} size={0.8} fill="#e0b653">
          {name('track', track)} →
        </Label>
        {pack()
          .tracks[track].boxes.map((_, place) => place + 1)
          .map((box) => (
            <g key={box} transform={at(boxOf(track, box))}>
              <Box title={String(box)} />
            </g>
          ))}
      </g>
    ))}
    <g transform={at(NORTH_SEA)}>
      <Box width={4.4} title={name('blockTitle', 'north-sea')} />
    </g>
  </>
));

/** The zones that have had bad weather this turn. */
export const Weather = ({ view, hexes }: { readonly view: View; readonly hexes: readonly ChartHex[] }) =>
  view.weather.map(({ zone, kind }) => {
    const centres = hexes.filter((hex) => hex.zone === zone).map(centreOf);
    const mean = (axis: 'x' | 'y'): number => sumBy(centres, (centre) => centre[axis]) / centres.length;
    return (
      centres.length > 0 && (
        <g key={zone}>
          <Region className="weather" cells={centres.map(hexCorners)} />
          <Label className="weather-name" x={mean('x') - 1} y={mean('y') + 1} size={1.2}>
            {say(kind)}
          </Label>
        </g>
      )
    );
  });
