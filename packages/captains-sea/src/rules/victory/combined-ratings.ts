import { defineRule } from '@age-of-sail/core/authoring';
import type { Side } from '../../model/terms.js';
import { type Handicap, handicapOf } from '../../pack/scenarios/handicaps.js';
import type { Scenario } from '../../pack/scenarios/schema.js';
import type { Pack } from '../../pack/schema.js';
import type { State } from '../builders.js';

const parts = defineRule({
  sections: ['21.3'],
  options: {
    /**
     * The handicaps are worked out from each side's summed ratings, in place of those that a scenario of your own
     * gives. The listed scenarios and `designScenario` have them already.
     */
    combinedRatings: { rule: '21.3' },
  },
});

/** A side's handicaps: those on the scenario card or, with this option, those that its ships' ratings call for. */
export const handicapIn = (scenario: Scenario, options: State['options'], pack: Pack, side: Side): Handicap =>
  options.combinedRatings ? handicapOf(pack, scenario, side) : scenario.sides[side];

/** A side of several ships is rated as one. */
export const combinedRatings = parts.with();
