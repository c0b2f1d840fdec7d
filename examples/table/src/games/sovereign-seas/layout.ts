// Where the areas and ports are lettered, so that each has room for its markers.
import type { Area, Port } from 'age-of-sail/sovereign-seas';
import type { Point } from '../../board/play.js';
import { pointOf } from './projection.js';

/** Longitudes and latitudes further out to sea than the pack's. */
const OFFINGS: Readonly<Record<string, readonly [lon: number, lat: number]>> = {
  'north-sea': [2, 59],
  'western-approaches': [-19, 49.5],
  'baltic-sea': [20, 59.5],
  'bay-of-biscay': [-6, 45.2],
  'western-med': [7, 38.2],
  'iberian-basin': [-15.5, 38],
  'grand-banks': [-43, 38.5],
  'outer-banks': [-65, 33.5],
  'sargasso-sea': [-45, 29],
  'west-indies': [-45, 19],
  'caribbean-sea': [-75, 11.5],
  'gulf-of-mexico': [-93, 24],
  'guiana-coast': [-44, 5],
  'peru-coast': [-92, -21],
  'river-plate': [-45, -42],
  'angola-basin': [-12, -8],
  'cape-of-good-hope': [22, -47],
  'southern-indian-ocean': [94, -45],
  mascarenes: [68, -29],
  'arabian-sea': [58, 6],
  'bay-of-bengal': [92, 7],
  'south-china-sea': [113, 18],
  'philippine-sea': [140, 20],
};

/** How far a port is drawn from its true place, and whether its name and markers run west from there. */
const BERTHS: Readonly<Record<string, readonly [x: number, y: number, way?: 'west']>> = {
  plymouth: [-6, -7, 'west'],
  portsmouth: [-2, -14],
  nore: [4, 2],
  texel: [1, -2],
  copenhagen: [1, 2],
  brest: [-4, 0, 'west'],
  ferrol: [-3, 0, 'west'],
  cadiz: [-2, 1, 'west'],
  gibraltar: [1, 3],
  cartagena: [-2, -3, 'west'],
  minorca: [-3, -4, 'west'],
  'quebec-city': [-1, -6, 'west'],
  louisburg: [0, -5],
  halifax: [1, 1],
  boston: [-2, -4, 'west'],
  'new-york': [-2, 0, 'west'],
  'new-orleans': [0, -4],
  havana: [3, -6],
  'cap-francais': [1, -4],
  'port-royal': [-3, -1, 'west'],
  antigua: [-1, -3],
  martinique: [0, 3],
  montevideo: [0, 0, 'west'],
  'rio-de-janeiro': [0, 0, 'west'],
  'st-helena': [1, 2],
  'ile-de-france': [0, -3],
  bombay: [-1, -3, 'west'],
  madras: [0, -8],
  pondicherry: [-4, -2, 'west'],
  trincomalee: [-1, 5, 'west'],
  batavia: [-3, 4, 'west'],
  manila: [1, 2],
};

/** Where an area's plaque is. */
export function centreOf(area: Area): Point {
  const [lon, lat] = OFFINGS[area.id] ?? [area.lon, area.lat];
  return pointOf({ lon, lat });
}

/** Where a port's plaque is, and which way it runs: 1 for east and -1 for west. */
export function berthOf(port: Port): Point & { readonly way: number } {
  const [east, south, way] = BERTHS[port.id] ?? [0, 0];
  const { x, y } = pointOf(port);
  return { x: x + east, y: y + south, way: way ? -1 : 1 };
}
