// What both rule code and the computer read.
import type { GameTypes } from '../engine.js';

/** Any action of a game's players, or those of some types. */
export type ActionOf<T extends GameTypes, Type = string> = Exclude<
  Extract<T['Action'], { type: Type }>,
  { player: 'chance' | 'referee' }
>;

/** A position, to be read. */
export interface Context<T extends GameTypes> {
  /** The state as it is now. */
  readonly state: T['State'];
  /** The components. */
  readonly pack: T['Pack'];
}
