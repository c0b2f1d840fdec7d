// Short cuts to the sample game's positions, for core's tests.
import { applyScripted } from '../testing/index.js';
import { engine } from './engine.js';
import type { Skirmish } from './schemas.js';

/** The usual set-up. */
export const setup = { scenario: 'patrol', seed: 'sample' } as const;

/** Both sides load one ship. */
export const loading: readonly Skirmish['Action'][] = [
  { type: 'load', player: 'red', ship: 'wasp' },
  { type: 'done', player: 'red' },
  { type: 'load', player: 'blue', ship: 'lark' },
  { type: 'done', player: 'blue' },
];

/** Red's shot. */
export const fire = { type: 'fire', player: 'red', ship: 'wasp', target: 'lark' } as const;

/** Blue lets the shot through. */
export const pass = { type: 'pass', player: 'blue' } as const;

/** Red to fire, with manual dice and these cards in the two hands. */
export function readyToFire(red = 'blank', blue = 'brace', options: Skirmish['Options'] = {}): Skirmish['State'] {
  const start = engine.createGame({ ...setup, dice: 'manual', options });
  return applyScripted(engine, start, loading, [{ draw: red }, { draw: blue }]);
}
