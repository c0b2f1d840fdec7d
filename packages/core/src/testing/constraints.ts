// What the arbitraries of play take, and what they give.
import type { GameTypes, Setup } from '../engine.js';
import type { AutoplayOptions } from '../players.js';
import type { From } from './origins.js';
import type { Reached } from './until.js';

/** Which games an arbitrary draws from. */
export interface GameConstraints<T extends GameTypes = GameTypes, Value = ReachedState<T>>
  extends Omit<Setup<T>, 'scenario' | 'seed'>,
    Pick<AutoplayOptions, 'players'> {
  /** Ids or scenarios of your own; all of the engine's if left out. */
  readonly scenarios?: readonly Setup<T>['scenario'][] | undefined;
  /** Where play begins, in the place of a scenario's start: a state, or an arbitrary such as `positions()`. */
  readonly from?: From<T> | undefined;
  /** What each value must meet. If it is hardly ever met, that is an error. */
  where?(value: Value): unknown;
}

/** Which states an arbitrary draws from. */
export interface StateConstraints<T extends GameTypes = GameTypes, Value = ReachedState<T>>
  extends GameConstraints<T, Value> {
  /** The most actions from the start: 300 if left out, or 30 with `from`. */
  readonly maxSteps?: number | undefined;
}

/** A state that play can reach. In a failure it prints as code that builds it. */
export interface ReachedState<T extends GameTypes = GameTypes, Start = Setup<T>> extends Reached<T> {
  /** How the game was started; `null` if it was by `from`. */
  readonly setup: Start;
  /** The state before the first action. */
  readonly start: T['State'];
}

/** A legal action in a state that play can reach. */
export interface LegalMove<T extends GameTypes = GameTypes, Start = Setup<T>> extends ReachedState<T, Start> {
  /** One of the actions that `state` offers. */
  readonly action: T['Action'];
}
