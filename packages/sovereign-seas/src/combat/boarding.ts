// 11.L
import type { Ship } from '../forces/schema.js';
import { componentsOf } from '../pack/components.js';
import { rollDice } from '../table.js';
import type { Play } from '../types.js';

const CAPTURES_ON = 11;

/** Rolls once for each result that would damage or disable a ship, until one takes her. */
export function isBoarded(game: Play, { id: ship }: Ship, chances: number): boolean {
  if (!game.state.options.boarding) return false;
  for (let chance = 0; chance < chances; chance++) {
    const roll = rollDice(game, 2, '11.L', `boarding ${componentsOf(game.pack).ship(ship).name}`);
    const captured = roll.total >= CAPTURES_ON;
    game.emit({ type: 'boardingRolled', rule: '11.L', ship, roll, captured });
    if (captured) return true;
  }
  return false;
}
