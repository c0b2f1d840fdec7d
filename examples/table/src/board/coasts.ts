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

/** The world's land as an SVG path under a projection; empty until it has loaded. */
export function useCoasts(projection: GeoProjection): string {
  const [path, setPath] = useState('');
  useEffect(() => {
    land ??= fetchLand();
    void land.then((shapes) => setPath(geoPath(projection).digits(2)(shapes) ?? ''));
  }, [projection]);
  return path;
}
