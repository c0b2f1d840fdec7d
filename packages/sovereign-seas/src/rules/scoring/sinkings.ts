import { defineRule } from '@age-of-sail/core/authoring';
import { enemyOf, sideOfNation } from '../../model/nations.js';
import { componentsOf } from '../../pack/components.js';
import type { ShipCounter } from '../../pack/schema.js';
import type { Game } from '../builders.js';
import { award } from './points.js';

const parts = defineRule({ sections: ['8.3', '11.L'] });

const HEAVY_SHIP = 74;

/** What England earns for sinking a ship (8.3). */
export const shipValue = ({ guns }: ShipCounter): number => (guns >= HEAVY_SHIP ? 2 : 1);

/** England gains for a European ship that is sunk, and loses a point for one of its own. */
export function scoreSinking(game: Game, ship: string, rule: string): void {
  const counter = componentsOf(game.pack).ship(ship);
  if (sideOfNation(counter.nation) === 'england') award(game, 'england', -1, 'loss', rule, { ship });
  else award(game, 'england', shipValue(counter), 'sinking', rule, { ship });
}

/** Scores the year's sunk ships, and its prizes at double their value (11.L). */
export function scoreLosses(game: Game): void {
  for (const { ship, captured } of game.state.losses) {
    const counter = componentsOf(game.pack).ship(ship);
    if (captured) award(game, enemyOf(sideOfNation(counter.nation)), 2 * shipValue(counter), 'prize', '11.L', { ship });
    else scoreSinking(game, ship, '8.3');
  }
}

/** The points for ships that are sunk or taken. */
export const sinkings = parts.with();
