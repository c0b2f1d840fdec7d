// What the computer admiral makes of what it can see.

import type { Random } from '@age-of-sail/core';
import type { Band, Place } from '../model/pieces.js';
import { samePlace } from '../model/places.js';
import type { Side } from '../model/terms.js';
import { NO_WAY, type SeaHex } from '../pack/chart.js';
import { chartOf, type OpenContext } from '../pack/waters.js';
import { readGrid } from '../rules/basics/grid.js';
import type { Action, View } from '../rules/builders.js';

/** One decision, with all that the computer may use to make it. */
export interface Situation extends OpenContext {
  readonly state: View;
  readonly side: Side;
  readonly legal: readonly Action[];
  readonly random: Random;
}

/** An Atlantic crossing, as the hexes that a fleet would sail in the same time. */
const CROSSING = 30;

/** The hexes to steer for: the target itself, or the way out to the track that leads to it. */
export const waypointsTo = ({ pack }: OpenContext, from: SeaHex, to: SeaHex): readonly string[] =>
  from.map === to.map ? [to.id] : pack.tracks[from.map === 'europe' ? 'toWestIndies' : 'toEurope'].exits;

/** How far it is by sea, in hexes. */
export function voyage(open: OpenContext, from: SeaHex, to: SeaHex): number {
  const hexes = chartOf(open).costsTo(waypointsTo(open, from, to), null)[from.index] ?? NO_WAY;
  return from.map === to.map ? hexes : hexes + CROSSING;
}

/** The middle of a band. */
export const middleOf = ({ least, most }: Band): number => (least + most) / 2;

/** The ships that the enemy was last seen to have in blocks that may now be in a place. */
export function shipsSeenAt({ state }: Situation, place: Place): number | undefined {
  const sighting = state.intelligence.sightings.findLast(({ trail }) => trail.some((it) => samePlace(it, place)));
  return sighting && middleOf(sighting.report.ships);
}

/** The manned ships in an enemy port: by the last count, or else as the scenario began. */
export function shipsInPort({ state }: Situation, port: string): number {
  const count = state.intelligence.masts.find((it) => it.port === port);
  if (count) return middleOf(count.report.ships);
  return (
    state.scenario.forces.find(({ place, turn }) => turn === null && place.kind === 'port' && place.port === port)
      ?.ships.length ?? 0
  );
}

/** The ways in which two and three dice reach each total, from the lowest. */
const WAYS = {
  2: [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1],
  3: [1, 3, 6, 10, 15, 21, 25, 27, 27, 25, 21, 15, 10, 6, 3, 1],
} as const;

/** The chance that one attack on the shore succeeds. */
export function attackChance(
  { pack }: OpenContext,
  firepower: number,
  dice: 2 | 3,
  command: number,
  defence: number,
): number {
  const ways: readonly number[] = WAYS[dice];
  return (
    ways.reduce(
      (sum, count, over) => sum + (readGrid(pack, firepower, dice + over + command) >= defence ? count : 0),
      0,
    ) /
    6 ** dice
  );
}
