// The engine as users see it, with the contents of the agenda left out of its types.
import type { Engine } from '@age-of-sail/core';
import type { PublicState } from '@age-of-sail/core/authoring';
import { engine as whole } from './engine.js';
import type { CaptainsSea as Whole } from './types.js';

/** The whole position, with both sides' secrets. It is for the host alone. */
export interface State extends PublicState<Whole['State']> {}

/** The game's types, for code that is written for any `Engine`. */
export interface CaptainsSea extends Omit<Whole, 'State'> {
  /** The whole position. */
  readonly State: State;
}

/** The whole contract as one object, over the default pack. */
export const engine = whole as unknown as Engine<CaptainsSea>;
