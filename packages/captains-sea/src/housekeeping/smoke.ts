import { stepped } from '../concepts/grid.js';
import { setSmoke } from '../gunnery/smoke.js';
import { procedure } from '../types.js';

/** §17.6 Smoke 1 markers go, Smoke 2 markers are flipped, and what is left drifts a square downwind. */
export const updateSmoke = procedure('updateSmoke', (game) => {
  const { smoke, wind } = game.state;
  if (smoke.length === 0) return;
  const left = smoke
    .filter(({ smoke2 }) => smoke2 > 0)
    .map((square) => ({ ...stepped(square, wind), smoke2: 0, smoke1: square.smoke2 }));
  setSmoke(game, left);
  game.emit({ type: 'smokeThinned', rule: '17.6', cleared: left.length === 0 });
});
