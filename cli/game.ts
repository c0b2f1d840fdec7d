import type { Catalogue, Engine } from 'age-of-sail/core';
import type { Narrator } from './narrate.js';

/** A game as the command knows it: the exports of its `tooling/command.ts`. */
export interface Game {
  readonly engine: Engine;
  /** Loads its Japanese. */
  japanese(): Promise<{ readonly catalogue: Catalogue }>;
  /** The scenario that is played when none is named. */
  readonly scenario: string;
  /** Tells one turn in short. */
  readonly narrate: Narrator;
}
