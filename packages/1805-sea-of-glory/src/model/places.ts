import type { Place } from './pieces.js';
import type { Station } from './terms.js';

/** At Sea in a hex. */
export const atSea = (hex: string): Place => ({ kind: 'sea', hex });

/** In a port's patrol zone. */
export const offPort = (port: string, station: Station): Place => ({ kind: 'zone', port, station });

/** In a port. */
export const inPort = (port: string): Place => ({ kind: 'port', port });

/** Whether two places are the very same position. */
export function samePlace(a: Place, b: Place): boolean {
  if (a.kind === 'sea') return b.kind === 'sea' && a.hex === b.hex;
  if (a.kind === 'zone') return b.kind === 'zone' && a.port === b.port && a.station === b.station;
  if (a.kind === 'port') return b.kind === 'port' && a.port === b.port;
  if (a.kind === 'track') return b.kind === 'track' && a.track === b.track && a.box === b.box;
  return b.kind === 'northSea';
}

/** Whether one search covers both: the same hex At Sea, or any parts of the same patrol zone (14.0). */
export const sameWaters = (a: Place, b: Place): boolean =>
  a.kind === 'zone' ? b.kind === 'zone' && a.port === b.port : samePlace(a, b);

/** A text that tells places apart and orders them by what is public alone. */
export function placeKey(place: Place): string {
  if (place.kind === 'sea') return `sea ${place.hex}`;
  if (place.kind === 'zone') return `zone ${place.port} ${place.station}`;
  if (place.kind === 'port') return `port ${place.port}`;
  return place.kind === 'track' ? `track ${place.track} ${place.box}` : 'northSea';
}

/** Sorts things by their places, so that a list's order says nothing of what is in it. */
export function byPlace(a: { readonly place: Place }, b: { readonly place: Place }): number {
  const [first, second] = [placeKey(a.place), placeKey(b.place)];
  return Number(first > second) - Number(first < second);
}

/** Whether the place is on a chart, At Sea or in a patrol zone. */
export const isAfloat = (place: Place): place is Extract<Place, { kind: 'sea' | 'zone' }> =>
  place.kind === 'sea' || place.kind === 'zone';

/** Whether the place is Off Station. */
export const isOffStation = (place: Place): boolean => place.kind === 'zone' && place.station === 'offStation';

/** Whether the place is in a port's patrol zone. */
export const isOff = (place: Place, port: string | null): boolean => place.kind === 'zone' && place.port === port;
