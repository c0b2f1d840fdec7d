// Commanders and what they lend to a ship or a fleet (2.2.2, 3.3.1).

import { must, sumBy } from '@age-of-sail/core/authoring';
import { hasEffect } from './card-events.js';
import type { Commander } from './pieces.js';
import type { Position } from './position.js';
import { isAfloat, shipOf } from './ships.js';

/** The commander that To Rule the Wave lends for a turn. */
const ACTING_COMMODORE = { range: 3, quality: 2 };

/** The range and quality on the face that he shows. */
export const ratingsOf = ({ values, wounded }: Commander) => (wounded ? values.wounded : values.fit);

/** The commander with an id that is known to be good. */
export const commanderOf = (position: Position, id: string): Commander =>
  must(
    position.commanders.find((commander) => commander.id === id),
    'A commander',
  );

/** The commanders in a ship. */
export const commandersAboard = (position: Position, ship: string): Commander[] =>
  position.commanders.filter((commander) => commander.ship === ship && !commander.lost);

/** A side's commanders who are still on the map. */
export const commandersPresent = (position: Position, side: string): Commander[] =>
  position.commanders.filter((it) => it.side === side && !it.lost && isAfloat(shipOf(position, it.ship)));

/** A side's fleet admiral, if he is on the map. Nobody succeeds him (3.4). */
export const admiralOf = (position: Position, side: string): Commander | undefined =>
  commandersPresent(position, side).find(({ admiral }) => admiral);

/** The quality of a side's fleet admiral; 0 without him. */
export function admiralQuality(position: Position, side: string): number {
  const admiral = admiralOf(position, side);
  return admiral ? ratingsOf(admiral).quality : 0;
}

/** The quality of the most senior of some commanders, or the best among equals; 0 if there is none. */
export function seniorQuality(commanders: readonly Commander[]): number {
  const rank = Math.max(...commanders.map((commander) => commander.rank));
  return Math.max(0, ...commanders.filter((it) => it.rank === rank).map((it) => ratingsOf(it).quality));
}

const actingQuality = (position: Position, ship: string): number =>
  hasEffect(position, 'actingCommodore', ship) ? ACTING_COMMODORE.quality : 0;

/** The command quality that modifies a ship's rolls. */
export function qualityAboard(position: Position, ship: string): number {
  const aboard = commandersAboard(position, ship);
  return aboard.length > 0 ? seniorQuality(aboard) : actingQuality(position, ship);
}

/** The quality of all the commanders in a ship, which counts in melee (3.8.1 b). */
export const totalQualityAboard = (position: Position, ship: string): number =>
  sumBy(commandersAboard(position, ship), (it) => ratingsOf(it).quality) + actingQuality(position, ship);

/** The ids of a side's ships that carry a commander. */
export const flagshipsOf = (position: Position, side: string): string[] => [
  ...new Set([
    ...commandersPresent(position, side).map(({ ship }) => ship),
    ...position.effects.flatMap((it) => (it.use === 'actingCommodore' && it.side === side && it.ship) || []),
  ]),
];

/** How far a group led from a ship reaches (2.2.2.2). */
export function commandRange(position: Position, ship: string): number {
  const ranges = commandersAboard(position, ship).map((commander) => ratingsOf(commander).range);
  const range = ranges.length > 0 ? Math.max(...ranges) : ACTING_COMMODORE.range;
  return hasEffect(position, 'repeaters', ship) ? 2 * range : range;
}
