import type { Engine, Setup } from 'age-of-sail/core';
import { must } from 'age-of-sail/core/authoring';
import type { League } from '../bench/computer/league.js';
import type { Measure } from '../bench/measures.js';
import { GAMES } from '../cli/games.js';

/** What the benchmark, the soak and the mutation tests need of a game: `trials` in its `tooling/trials.ts`. */
export interface Trials {
  /** Its largest scenario, for the benchmark. */
  readonly largest: Omit<Setup, 'seed'>;
  /** A measure of the benchmark that only this game has. */
  measure?(engine: Engine): Promise<Measure>;
  /** Its combat and movement, as folders under `src`. */
  readonly mutated: readonly string[];
  /** Scenarios for varied play to take after the built-in ones. */
  readonly moreScenarios?: readonly object[];
  /** What varied play may give an option besides `true`. */
  readonly settings?: Readonly<Record<string, readonly object[]>>;
  /** Loads the cheap plans that the computer must hold its own against, and what its games are compared with. */
  league(): Promise<{ readonly league: League }>;
}

// None of these files loads its game.
const TRIALS = new Map<string, Trials>();
for (const id of Object.keys(GAMES)) TRIALS.set(id, (await import(`../packages/${id}/tooling/trials.ts`)).trials);

/** A game's trials, by its id. */
export const trialsOf = (id: string): Trials => must(TRIALS.get(id), `The trials of ${id}`);
