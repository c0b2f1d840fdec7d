// How an engine recognises a state that it has already seen.
import { freezeNew } from '../data/json.js';
import type { BaseState } from '../engine.js';
import type { Position } from './loose.js';

/** A base class whose constructor returns its argument, so that a subclass adds its private fields to that object. */
class Carrier {
  constructor(target: object) {
    // biome-ignore lint/correctness/noConstructorReturn: this is how a plain object is given a private field.
    return target;
  }
}

/**
 * A state that an engine made carries its position in a private field, which JSON, cloning and equality cannot see.
 * A `WeakMap` would do the same, but with one entry for each step, collecting it costs a sixth of all the time. The field
 * is on the state's list of events, which is always new, since adding one to a wide object makes V8 slow to copy it.
 */
class Made extends Carrier {
  readonly #maker: KnownStates;
  readonly #position: Position;

  constructor(maker: KnownStates, position: Position) {
    super(position.state.events);
    this.#maker = maker;
    this.#position = position;
  }

  static positionOf(maker: KnownStates, state: { readonly events?: unknown }): Position | undefined {
    const { events } = state;
    if (!Array.isArray(events) || !(#maker in events)) return undefined;
    return events.#maker === maker && events.#position.state === state ? events.#position : undefined;
  }
}

/** The states that one engine has made or admitted, each with its position. */
export class KnownStates {
  private readonly admitted = new WeakMap<object, Position>();

  /** The position of a state that has been seen. */
  get(state: unknown): Position | undefined {
    if (typeof state !== 'object' || state === null) return undefined;
    return Made.positionOf(this, state) ?? this.admitted.get(state);
  }

  /** Remembers a state that the engine has just made, freezes its events, and returns it. */
  made(position: Position): BaseState {
    for (const event of position.state.events) freezeNew(event);
    new Made(this, position);
    return position.state;
  }

  /** Remembers a caller's state, without touching it. */
  admit(state: object, position: Position): Position {
    this.admitted.set(state, position).set(position.state, position);
    return position;
  }
}
