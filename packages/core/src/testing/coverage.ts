import type * as fc from 'fast-check';
import * as z from 'zod';
import { parseShape } from '../data/validate.js';
import type { BaseState, Engine, GameTypes } from '../engine.js';
import { autoplay } from '../players.js';
import { recorderOf } from '../runtime/recorder.js';
import { samplesOf } from './fast-check.js';
import { type Origin, stateOf } from './origins.js';

/** How much is played to measure an arbitrary. */
export interface CoverageOptions {
  /** How many states are drawn; 1,000 if left out. */
  readonly samples?: number | undefined;
  /** How many random steps follow each; 30 if left out. */
  readonly steps?: number | undefined;
  /** Seeds the drawing and the play; 1 if left out. */
  readonly seed?: number | undefined;
}

/** How many of a game's kinds of decision, or types of event, occurred. */
export interface Coverage {
  /** From 0 to 1. */
  readonly share: number;
  /** How many the game has. */
  readonly of: number;
  /** Those that never occurred. */
  readonly missing: readonly string[];
}

const optionsSchema = z.strictObject({
  samples: z.int().min(1).default(1000),
  steps: z.int().min(0).default(30),
  seed: z.int().default(1),
});

function coverageOf(all: readonly string[], seen: ReadonlySet<string>): Coverage {
  const missing = all.filter((it) => !seen.has(it));
  return { share: 1 - missing.length / all.length, of: all.length, missing };
}

/** What an arbitrary's states, and a little random play from each, reach. A property tests nothing about the rest. */
export function measureCoverage<T extends GameTypes>(
  engine: Engine<T>,
  from: fc.Arbitrary<Origin<NoInfer<T>>>,
  options: CoverageOptions = {},
): { readonly decisions: Coverage; readonly events: Coverage } {
  const { declared } = recorderOf(engine).rules.vocabulary.language.messages;
  const { samples, steps, seed } = parseShape(optionsSchema, options, 'options');
  const [kinds, types] = [new Set<string>(), new Set<string>()];
  const note = (state: BaseState): void => {
    for (const { kind } of engine.pendingDecisions(state)) kinds.add(kind);
    for (const { type } of state.events) types.add(type);
  };
  for (const [index, start] of samplesOf(from, samples, seed).map(stateOf).entries()) {
    note(start);
    let left = steps;
    for (const { state } of steps > 0 ? autoplay(engine, start, { seed: `${seed}/${index}` }) : []) {
      note(state);
      if (--left === 0) break;
    }
  }
  // A gap in a log and a house rule's doings are no events of the game itself.
  const events = [...declared.keys()].flatMap((id) => /^event\.(?!gap$|houseRule$)(.*)/.exec(id)?.[1] ?? []);
  return { decisions: coverageOf(engine.decisionKinds, kinds), events: coverageOf(events, types) };
}
