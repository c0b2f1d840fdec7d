import { sameSquare } from '../concepts/grid.js';
import { bandOf } from '../pack/look-up.js';
import { shipOf } from '../sides.js';
import { procedure } from '../types.js';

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
    game.edit().smoke = [...game.state.smoke.filter((square) => square !== before), after];
    game.emit({ type: 'smokeLaid', rule: '11.6', ship: id, value: 2 * laid.smoke2 + laid.smoke1 });
  }
  game.edit().attacks = [];
});
