import { must } from '@age-of-sail/core/authoring';
import type { Place } from '../model/pieces.js';
import type { Position } from '../model/position.js';
import type { Side } from '../model/terms.js';
import { type Chart, chartFor, NO_WAY, type SeaHex } from './chart.js';
import { componentsOf, portOf } from './components.js';
import type { Pack } from './schema.js';

/** What is open to both sides, so that a rule which needs no more serves a state and a view alike. */
export interface OpenContext {
  readonly pack: Pack;
  readonly state: Pick<Position, 'scenario' | 'winds' | 'weather' | 'holders' | 'barges'> & { readonly turn: number };
}

/** The chart of the scenario's waters. */
export const chartOf = ({ pack, state }: OpenContext): Chart => chartFor(pack, state.scenario.waters);

/** The hex of a place; none on a track or in the North Sea Fleet box. */
export function hexOf(open: OpenContext, place: Place): SeaHex | undefined {
  if (place.kind === 'sea') return chartOf(open).hexes.get(place.hex);
  return place.kind === 'zone' || place.kind === 'port' ? chartOf(open).portHexes.get(place.port) : undefined;
}

/** The hex of a place that is known to have one. */
export const hexAt = (open: OpenContext, place: Place): SeaHex => must(hexOf(open, place), 'The hex of a place');

/** The weather zone of a place. The North Sea Fleet box has none (2.6), nor have some boxes of the tracks (12.2). */
export function zoneOf(open: OpenContext, place: Place): string | null {
  if (place.kind === 'track') return open.pack.tracks[place.track].boxes[place.box - 1]?.zone ?? null;
  return hexOf(open, place)?.zone ?? null;
}

/** Whether a port is in play and in Europe (2.6). */
export const isEuropean = (open: OpenContext, port: string): boolean => chartOf(open).find(port)?.map === 'europe';

/** Whether a port has an Ordinary, which serves whoever holds it (2.6, 22.3). */
export const isMajor = ({ pack }: OpenContext, id: string): boolean => portOf(pack, id).major;

/** A side's major port that is nearest by sea. From a track or another chart it is the first in the pack. */
export function nearestMajorPort(open: OpenContext, side: Side, place: Place): string | undefined {
  const chart = chartOf(open);
  const from = hexOf(open, place);
  const distance = (hex: string): number => (from ? chart.distance(from, chart.at(hex)) : NO_WAY);
  return open.pack.ports.list
    .filter(({ id }) => open.state.holders[id] === side && isMajor(open, id) && chart.find(id))
    .toSorted((a, b) => distance(a.hex) - distance(b.hex))[0]?.id;
}

/** Whether a place exists in the waters in play. */
export function isRealPlace(context: OpenContext, place: Place): boolean {
  if (place.kind === 'northSea') return true;
  if (place.kind === 'track') return place.box <= context.pack.tracks[place.track].boxes.length;
  if (place.kind === 'sea') return chartOf(context).hexes.has(place.hex);
  return componentsOf(context.pack).ports.has(place.port) && chartOf(context).find(place.port) !== undefined;
}
