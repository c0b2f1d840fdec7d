import { sameSquare } from '../concepts/grid.js';
import { bandOf } from '../pack/look-up.js';
import { MAX_SMOKE, MAX_SMOKE_SQUARES, type Smoke } from '../ship.js';
import { shipOf } from '../sides.js';
import type { Game } from '../types.js';
import { procedure } from '../types.js';

/** Replaces the smoke, within the limits of a state. */
export function setSmoke(game: Game, smoke: readonly Smoke[]): void {
  game.edit().smoke = smoke
    .filter(({ x, y }) => Math.max(Math.abs(x), Math.abs(y)) <= MAX_SMOKE)
    .slice(-MAX_SMOKE_SQUARES)
    .map(({ x, y, smoke2, smoke1 }) => ({
      x,
      y,
      smoke2: Math.min(MAX_SMOKE, smoke2),
      smoke1: Math.min(MAX_SMOKE, smoke1),
    }));
}

/** §11.6 Each section that fired lays smoke in her square, by its own dice. That ends the impulse's attacks. */
export const ceaseFire = procedure('ceaseFire', (game) => {
  for (const { ship: id, sections } of game.state.attacks) {
    const { x, y } = shipOf(game.state, id);
    const laid = { smoke2: 0, smoke1: 0 };
    for (const { dice } of sections) {
      const { smoke2, smoke1 } = bandOf(game.pack.smoke.rows, dice);
      laid.smoke2 += smoke2;
      laid.smoke1 += smoke1;
    }
    const before = game.state.smoke.find((square) => sameSquare(square, { x, y }));
    const after = { x, y, smoke2: laid.smoke2 + (before?.smoke2 ?? 0), smoke1: laid.smoke1 + (before?.smoke1 ?? 0) };
    setSmoke(game, [...game.state.smoke.filter((square) => square !== before), after]);
    game.emit({ type: 'smokeLaid', rule: '11.6', ship: id, value: 2 * laid.smoke2 + laid.smoke1 });
  }
  game.edit().attacks = [];
});
