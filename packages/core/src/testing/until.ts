import { checkFunction } from '../arguments.js';
import type { Engine, GameTypes } from '../engine.js';
import { type AutoplayOptions, autoplay } from '../players.js';
import { checkSettings } from './settings.js';

/** How `playUntil` plays. */
export interface PlayUntilOptions extends AutoplayOptions {
  /** How many actions it may take before it gives up; 100,000 if left out. */
  readonly maxSteps?: number | undefined;
}

/** A state, and the actions that led to it. */
export interface Reached<T extends GameTypes = GameTypes> {
  /** Where play stopped. */
  readonly state: T['State'];
  /** The actions, in order. */
  readonly actions: readonly T['Action'][];
}

/**
 * Plays on, at random unless told otherwise, to the first state in which the condition holds.
 * @throws `Error` if the game ends or `maxSteps` pass first.
 */
export function playUntil<T extends GameTypes>(
  engine: Engine<T>,
  start: T['State'],
  condition: (state: T['State']) => unknown,
  options: PlayUntilOptions = {},
): Reached<T> {
  checkSettings(engine, options, 'options');
  checkFunction(condition, 'condition');
  engine.outcome(start);
  const { maxSteps = 100_000 } = options;
  const actions: T['Action'][] = [];
  if (condition(start)) return { state: start, actions };
  for (const { action, state } of autoplay(engine, start, options)) {
    actions.push(action);
    if (condition(state)) return { state, actions };
    if (actions.length >= maxSteps) throw new Error(`The condition did not hold within ${maxSteps} actions.`);
  }
  throw new Error(`The game ended after ${actions.length} actions, and the condition never held.`);
}
