import { clamp, defineRule, must } from '@age-of-sail/core/authoring';
import { isLarge } from '../../model/hull.js';
import type { Ship } from '../../model/pieces.js';
import type { Position } from '../../model/position.js';
import { type Aim, type Hits, NO_HITS, totalOf } from '../../model/shots.js';
import type { Pack } from '../../pack/schema.js';

const parts = defineRule({
  sections: ['3.7.8', '3.7.7'],
  options: {
    /** What a roll has over 12 is read as a roll on the other table. Without this, it is that many hits. */
    excessAsSecondRoll: { rule: '3.7.8', byDefault: true },
  },
});

export const TOP_ROLL = 12;

/** What a roll on the table gives. */
export interface Result {
  readonly hits: Hits;
  readonly mayIgnite: boolean;
  /** All the hits in the cell, before any surplus. */
  readonly printed: number;
}

/** Reads a cell such as `2HRM*`. */
export function readCell(cell: string): Result {
  const count = (letter: string): number => {
    const at = cell.indexOf(letter);
    return at < 0 ? 0 : Number(cell[at - 1]) || 1;
  };
  const hits = { hull: count('H'), rigging: count('R'), marines: count('M') };
  return { hits, mayIgnite: cell.endsWith('*'), printed: totalOf(hits) };
}

/** What is printed in a hit table for a firepower and a roll. */
export function printedCell(pack: Pack, target: Ship, aim: Aim, firepower: number, roll: number): string {
  const grid = (isLarge(target) ? pack.hitsOnLargeShips : pack.hitsOnSmallShips)[aim];
  return must(grid[clamp(firepower + 1, 0, grid.length - 1)]?.[clamp(roll, 0, TOP_ROLL)]);
}

/** The cell for a firepower and a modified roll. Either reads the end of the table when it is beyond it. */
export const cellFor = (pack: Pack, target: Ship, aim: Aim, firepower: number, roll: number): Result =>
  readCell(printedCell(pack, target, aim, firepower, roll));

/** The result of a modified roll, with any excess over 12 falling on the other part of the ship (3.7.8). */
export function resultOf(
  { options }: Position,
  pack: Pack,
  target: Ship,
  aim: Aim,
  firepower: number,
  roll: number,
): Result {
  const result = cellFor(pack, target, aim, firepower, roll);
  const excess = roll - TOP_ROLL;
  if (excess <= 0) return result;
  const other = aim === 'hull' ? 'rigging' : 'hull';
  const more = options.excessAsSecondRoll
    ? cellFor(pack, target, other, firepower, excess)
    : { hits: { ...NO_HITS, [other]: excess }, mayIgnite: false };
  const { hull, rigging, marines } = result.hits;
  return {
    hits: { hull: hull + more.hits.hull, rigging: rigging + more.hits.rigging, marines: marines + more.hits.marines },
    mayIgnite: result.mayIgnite || more.mayIgnite,
    printed: result.printed,
  };
}

/** Reading the hit results tables, and what a roll above 12 adds. */
export const hitTables = parts.with();
