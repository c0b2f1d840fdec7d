import { defineRule, type Report } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { sideSchema } from '../../model/nations.js';
import type { Scenario } from '../../pack/scenarios/schema.js';
import type { Context, Ending, State } from '../builders.js';
import { bySeat, sideAhead } from './victory.js';

const parts = defineRule({
  sections: ['11.H'],
  options: {
    /** A campaign ends with the year in which a side reaches 100 points. It is refused in a single war. */
    automaticVictory: { rule: '11.H' },
  },
  outcomes: {
    /** The side that is ahead has 100 points or more. */
    automaticVictory: { side: sideSchema, points: z.int() },
  },
});

/** The score that wins at once. */
export const AUTOMATIC_SCORE = 100;

/** The victory at the end of this year, if a side has the points for it. */
export function automaticResult({ state }: Context): Ending | null {
  const side = sideAhead(state);
  if (!state.options.automaticVictory || !side || state.vp[side] < AUTOMATIC_SCORE) return null;
  return { id: 'automaticVictory', params: { side, points: state.vp[side] }, ...bySeat(state, side) };
}

/** Reports the option in a scenario that is no campaign. */
export function checkAutomaticVictory(options: State['options'], { wars }: Scenario, report: Report): void {
  if (options.automaticVictory && wars.length < 2)
    report(['automaticVictory'], '(11.H) may be used only in a campaign, not in a single war');
}

/** A campaign may end early, on points. */
export const automaticVictory = parts.with();
