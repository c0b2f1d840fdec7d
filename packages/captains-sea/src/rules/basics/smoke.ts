import { defineRule } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { eastOf, northOf } from '../../model/grid.js';
import { MAX_SMOKE, MAX_SMOKE_SQUARES, type Smoke } from '../../model/ship.js';
import { type Game, procedure } from '../builders.js';
import { inPhase } from '../places.js';

const parts = defineRule({
  sections: ['17.6', '11.6'],
  frames: { updateSmoke: {} },
  events: {
    /** Smoke thinned and drifted, or cleared. */
    smokeThinned: {
      /** Whether none is left. */
      cleared: z.boolean(),
    },
  },
});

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

/** Smoke lies in squares, thins each turn and drifts downwind. */
export const smoke = parts.with(
  // Smoke 1 markers go, Smoke 2 markers are flipped, and what is left drifts a square downwind (17.6).
  procedure('updateSmoke', {
    place: inPhase('housekeeping', 'drawCard'),
    run(game) {
      const { smoke, wind } = game.state;
      if (smoke.length === 0) return;
      const left = smoke
        .filter(({ smoke2 }) => smoke2 > 0)
        .map(({ x, y, smoke2 }) => ({ x: x + eastOf(wind), y: y + northOf(wind), smoke2: 0, smoke1: smoke2 }));
      setSmoke(game, left);
      game.emit({ type: 'smokeThinned', rule: '17.6', cleared: left.length === 0 });
    },
  }),
);
