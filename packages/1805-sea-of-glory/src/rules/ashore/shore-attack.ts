import type { Roll } from '@age-of-sail/core';
import { defineRule, phrase, sumBy } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import type { Company } from '../../model/pieces.js';
import { countSchema, type Side } from '../../model/terms.js';
import { firepowerOf } from '../../pack/components.js';
import { commanderOf } from '../admirals/command.js';
import { excessOf, readGrid } from '../basics/grid.js';
import { type Game, modifier, type RollLabel } from '../builders.js';

const parts = defineRule({
  sections: ['22.1'],
  modifiers: {
    /** The Command of the admiral who attacks the shore. */
    command: { rule: '22.2' },
  },
});

/** How an attack on the shore was read on the grid. */
export const attackSchema = phrase(
  'attack',
  z.strictObject({
    /** The firepower of the attacker (18.1). */
    firepower: countSchema,
    /** What the grid gave for it and the roll. */
    points: countSchema,
    /** The points that were needed. */
    defence: countSchema,
  }),
);

/** What a fleet adds to its roll against the shore. */
export const attackModifiers = (pack: Game['pack'], side: Side, fleet: Company) => [
  modifier('command', commanderOf(pack, side, fleet).command),
  excessOf(pack, firepowerOf(pack, fleet.ships)),
];

/**
 * An attack on the shore: dice and Command, read against firepower. Fog, with none, always fails. `bare` is all that
 * the enemy sees.
 */
export function rollAttack(game: Game, label: RollLabel, side: Side, fleet: Company, dice: number, defence: number) {
  const { pack } = game;
  const firepower = firepowerOf(pack, fleet.ships);
  const modifiers = attackModifiers(pack, side, fleet);
  const roll = game.roll({ ...label, die: 'd6', count: dice, modifiers });
  const bare: Roll = { ...roll, modifiers: [], total: sumBy(roll.dice, (die) => die) };
  const points = readGrid(pack, firepower, roll.total);
  return { roll, bare, success: points >= defence, attack: { firepower, points, defence } };
}

/** Raids, invasions and the Channel crossing are all rolled in one way. */
export const shoreAttack = parts.with();
