import { rangeBetween, sameSquare } from '../concepts/grid.js';
import { mannedBox } from '../crew/tasks.js';
import { type Charts, cardOf } from '../pack/look-up.js';
import type { ShipCard } from '../pack/schema.js';
import { closeActionWith, type Ship } from '../ship.js';
import { type Battery, type End, SECTIONS_OF, type Section } from '../terms.js';
import { arcOf, CARRONADE_RANGE, LONG_RANGE, POINT_BLANK, rakeOf } from './arcs.js';

/** Why guns cannot fire at a target. */
export type Obstacle = 'OUT_OF_RANGE' | 'OUT_OF_ARC' | 'NOT_LOADED' | 'NOT_MANNED' | 'NO_GUNS';

/** §11.1, §9.2 The guns that point at an enemy; `null` for the ship that is crossed in a shared square. */
export function gunsBearing(charts: Charts, ship: Ship, target: Ship): Battery | End | null {
  return sameSquare(ship, target)
    ? (closeActionWith(ship, target.id)?.battery ?? null)
    : arcOf(ship, target, charts.arc.spread);
}

/** §11.4.3 The end of the target that a broadside rakes, if it does. */
export function rakeAgainst(ship: Ship, target: Ship): End | null {
  return sameSquare(ship, target) ? (closeActionWith(ship, target.id)?.rake ?? null) : rakeOf(ship, target);
}

/** §11.4.4 The dice of one gunnery box at a range. */
export function boxDice(card: ShipCard, section: Section, box: number, range: number): number {
  const guns = card.sections[section][box - 1];
  if (!guns || range > LONG_RANGE) return 0;
  if (range > CARRONADE_RANGE) return guns.long;
  return guns.long + guns.carronades * (range <= POINT_BLANK ? 2 : 1);
}

/** §11.4.4 The dice that a section rolls against a target. */
export const sectionDice = (charts: Charts, ship: Ship, section: Section, target: Ship): number =>
  boxDice(cardOf(charts, ship), section, mannedBox(ship, section), rangeBetween(ship, target));

/** §11.9 A die for each section at that end with an undamaged box. */
export const chaserDice = (ship: Ship, end: End): number =>
  SECTIONS_OF[end].filter((section) => ship.hull[section] > 0).length;

/** §11.1, §11.2 What keeps a side's or an end's guns from reaching a target. */
export function lineObstacle(charts: Charts, ship: Ship, guns: Battery | End, target: Ship): Obstacle | null {
  if (gunsBearing(charts, ship, target) !== guns) return 'OUT_OF_ARC';
  return rangeBetween(ship, target) > LONG_RANGE ? 'OUT_OF_RANGE' : null;
}

/** §11.4.1 What keeps a section that bears from firing. */
export function sectionObstacle(charts: Charts, ship: Ship, section: Section, target: Ship): Obstacle | null {
  if (ship.loads[section].stage !== 'loaded') return 'NOT_LOADED';
  if (mannedBox(ship, section) === 0) return 'NOT_MANNED';
  return sectionDice(charts, ship, section, target) === 0 ? 'NO_GUNS' : null;
}

/** §11.9 What keeps a chaser that bears from firing. */
export function chaserObstacle(ship: Ship, end: End): Obstacle | null {
  if (ship.chasersDue[end] !== null) return 'NOT_LOADED';
  return chaserDice(ship, end) === 0 ? 'NO_GUNS' : null;
}
