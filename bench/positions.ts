import type { Engine } from 'age-of-sail/core';
import type { Sample } from 'age-of-sail/core/testing';
import * as fc from 'fast-check';
import { type Line, replaying } from './lines.js';
import type { Measure } from './measures.js';
import { sideBySide } from './timing.js';

/** Enough that the generator's code is as warm as a step's. */
const SAMPLES = 2000;
const MOST_STEPS = 50;

/** What one generated position costs, in steps of the recorded play. */
export function sampleAgainstStep(engine: Engine, positions: fc.Arbitrary<Sample>, lines: readonly Line[]): Measure {
  let seed = 0;
  const { sample, step } = sideBySide({
    sample: () => fc.sample(positions, { numRuns: SAMPLES, seed: ++seed }).length,
    step: replaying(engine, lines),
  });
  return {
    what: 'cost of a generated position, in steps',
    figure: (sample / step).toFixed(1),
    target: `${MOST_STEPS} or fewer`,
    isMet: sample / step <= MOST_STEPS,
    detail: `${sample.toFixed(0)} µs against ${step.toFixed(1)} µs`,
  };
}
