// Natural Earth's coastlines, which are in the public domain, by way of the world-atlas package.
import { type GeoPermissibleObjects, type GeoProjection, geoPath } from 'd3-geo';
import { useEffect, useState } from 'react';
import { feature } from 'topojson-client';
import landUrl from 'world-atlas/land-50m.json?url';

let land: Promise<GeoPermissibleObjects> | undefined;

async function fetchLand(): Promise<GeoPermissibleObjects> {
  const atlas = await (await fetch(landUrl)).json();
  return feature(atlas, atlas.objects.land);
}

/** An SVG path that leaves out every point within `grain` of the last, since the browser repaints it at each move. */
function outline(shapes: GeoPermissibleObjects, projection: GeoProjection, grain: number): string {
  const rings: (readonly [number, number])[][] = [];
  const pen = {
    moveTo: (x: number, y: number) => rings.push([[x, y]]),
    lineTo(x: number, y: number) {
      const [lastX = x, lastY = y] = rings.at(-1)?.at(-1) ?? [];
      if (Math.hypot(x - lastX, y - lastY) >= grain) rings.at(-1)?.push([x, y]);
    },
    beginPath() {},
    closePath() {},
    arc() {},
  };
  geoPath(projection, pen)(shapes);
  return rings
    .filter((ring) => ring.length > 2)
    .map((ring) => `M${ring.map(([x, y]) => `${x.toFixed(2)} ${y.toFixed(2)}`).join(' ')}z`)
    .join('');
}

/** The world's land as an SVG path under a projection; empty until it has loaded. */
export function useCoasts(projection: GeoProjection, grain: number): string {
  const [path, setPath] = useState('');
  useEffect(() => {
    land ??= fetchLand();
    land.then(
      (shapes) => setPath(outline(shapes, projection, grain)),
      // A chart can be played without its coasts, and the next one tries again.
      () => {
        land = undefined;
      },
    );
  }, [projection, grain]);
  return path;
}
