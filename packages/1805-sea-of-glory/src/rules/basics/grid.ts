import { type BareModifier, defineRule } from '@age-of-sail/core/authoring';
import type { Band } from '../../model/pieces.js';
import { countSchema } from '../../model/terms.js';
import type { Pack } from '../../pack/schema.js';
import { modifier } from '../builders.js';

const parts = defineRule({
  sections: ['18.2', '6.9'],
  modifiers: {
    /** Firepower past the last column of the grid. */
    excessFirepower: {
      rule: '22.3',
      /** The firepower of the grid's last column. */
      top: countSchema,
    },
  },
});

/** The column of the grid that holds a number of ships, which is all that the enemy is told (13.5). */
export function bandOf({ grid }: Pack, ships: number): Band {
  const most = Math.ceil(ships / grid.band) * grid.band;
  return { least: Math.max(0, most - grid.band + 1), most };
}

/** Reads the grid (6.9, 18.2). A strength or a roll past its edge reads the edge. */
export function readGrid({ grid }: Pack, strength: number, roll: number): number {
  if (strength < 1 || roll < 1) return 0;
  const row = grid.rows[Math.min(roll, grid.rows.length) - 1] ?? [];
  return row[Math.min(Math.ceil(strength / grid.band), row.length) - 1] ?? 0;
}

/** What firepower past the last column adds to the roll (22.3). */
export function excessOf({ grid }: Pack, firepower: number): BareModifier {
  const top = grid.band * (grid.rows[0]?.length ?? 0);
  return modifier('excessFirepower', Math.ceil(Math.max(0, firepower - top) / grid.excessStep), { top });
}

/** One grid turns a strength and a roll into a result, for weather, gunfire, fate, raids and invasions. */
export const grid = parts.with();
