// Where a test's games begin, when that is not the start of a scenario.
import type * as fc from 'fast-check';
import { isRecord } from '../data/json.js';
import type { BaseState, GameTypes } from '../engine.js';

/** A state, or something that holds one, as each sample of `positions()` does. */
export type Origin<T extends GameTypes = GameTypes> = T['State'] | { readonly state: T['State'] };

/** One origin, or an arbitrary of them. */
export type From<T extends GameTypes = GameTypes> = Origin<T> | fc.Arbitrary<Origin<T>>;

const codes = new WeakMap<BaseState, () => string>();

/** Notes the code that makes a state, for a failure to print. */
export function madeBy(state: BaseState, code: () => string): BaseState {
  codes.set(state, code);
  return state;
}

/** The code that makes a state. The caller's own is known to him as `from`. */
export const codeOf = (state: BaseState): string => codes.get(state)?.() ?? 'from';

/** The state in an origin. */
export const stateOf = (origin: Origin): BaseState =>
  (isRecord(origin) && 'state' in origin ? origin.state : origin) as BaseState;

/** Whether it is an arbitrary, of whichever copy of fast-check. */
export const isArbitrary = (from: unknown): from is fc.Arbitrary<Origin> =>
  isRecord(from) && typeof from.generate === 'function';
