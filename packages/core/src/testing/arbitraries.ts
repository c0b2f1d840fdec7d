import type * as fc from 'fast-check';
import type { BaseAction, Engine, GameTypes } from '../engine.js';
import type { GameConstraints, LegalMove, ReachedState, StateConstraints } from './constraints.js';
import { Lines } from './lines.js';
import type { From } from './origins.js';
import { playUntil, type Reached } from './until.js';

/** States that play can reach from the given ones. A failure shrinks to a simple start and a short list of actions. */
export function reachableStates<T extends GameTypes>(
  engine: Engine<T>,
  constraints: StateConstraints<T, ReachedState<T, null>> & { readonly from: From<NoInfer<T>> },
): fc.Arbitrary<ReachedState<T, null>>;
/** States that play can reach. A failure shrinks to a short list of actions. */
export function reachableStates<T extends GameTypes>(
  engine: Engine<T>,
  constraints?: StateConstraints<T>,
): fc.Arbitrary<ReachedState<T>>;
export function reachableStates(engine: Engine, constraints: object = {}): fc.Arbitrary<Reached> {
  return new Lines(engine, constraints, {
    isWhole: false,
    endsInOffer: false,
    value: (played) => played,
    code: (state) => state,
  });
}

/** Legal actions in states that play can reach from the given ones. `where` is tried on every offer on the way. */
export function legalMoves<T extends GameTypes>(
  engine: Engine<T>,
  constraints: StateConstraints<T, LegalMove<T, null>> & { readonly from: From<NoInfer<T>> },
): fc.Arbitrary<LegalMove<T, null>>;
/** Legal actions, each with the reachable state that offers it. A failure shrinks to a short list of actions. */
export function legalMoves<T extends GameTypes>(
  engine: Engine<T>,
  constraints?: StateConstraints<T, LegalMove<T>>,
): fc.Arbitrary<LegalMove<T>>;
export function legalMoves(engine: Engine, constraints: object = {}): fc.Arbitrary<Reached> {
  return new Lines(engine, constraints, {
    isWhole: false,
    endsInOffer: true,
    value: (played, offered) => ({ ...played, action: offered as BaseAction }),
    code: (state, offered) => `applyAction(${state}, ${JSON.stringify(offered)})`,
  });
}

/** Games played to their end from the given states. */
export function wholeGames<T extends GameTypes>(
  engine: Engine<T>,
  constraints: GameConstraints<T, ReachedState<T, null>> & { readonly from: From<NoInfer<T>> },
): fc.Arbitrary<ReachedState<T, null>>;
/**
 * Games played to their end: `state` is the last, and `actions` are all of them. A failure shrinks to a short opening,
 * after which both sides always take their first offer. Give a `turnLimit` to keep long games quick.
 */
export function wholeGames<T extends GameTypes>(
  engine: Engine<T>,
  constraints?: GameConstraints<T>,
): fc.Arbitrary<ReachedState<T>>;
export function wholeGames(engine: Engine, constraints: object = {}): fc.Arbitrary<Reached> {
  return new Lines(engine, constraints, {
    isWhole: true,
    endsInOffer: false,
    value(opening) {
      const rest = playUntil(engine, opening.state, engine.outcome, { players: 'first' });
      return { ...opening, actions: [...opening.actions, ...rest.actions], state: rest.state };
    },
    code: (state) => `playUntil(engine, ${state}, outcome, { players: 'first' }).state`,
  });
}
