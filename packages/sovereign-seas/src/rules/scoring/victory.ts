import { defineRule } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { sideOf } from '../../model/look-ups.js';
import { bySide, type Side, sideSchema } from '../../model/nations.js';
import type { Context, Ending, State } from '../builders.js';

const parts = defineRule({
  sections: ['8.5'],
  outcomes: {
    /** Neither side leads by enough. */
    draw: { points: z.int() },
    /** A side leads by enough for a minor or a major victory. */
    victory: { side: sideSchema, level: z.enum(['minor', 'major']), points: z.int() },
  },
});

/** The least lead for a major victory. */
export const MAJOR_LEAD = 50;
/** The least lead for a minor one. */
export const MINOR_LEAD = 25;

/** The winner and the scores by seat, for a game that a side has won or that is drawn. */
export const bySeat = (state: State, winner: Side | null): Pick<Ending, 'winner' | 'scores'> => ({
  winner: winner && state.seats[winner],
  scores: bySide((player) => state.vp[sideOf(state, player)]),
});

/** The side with more victory points, unless they are level. */
export function sideAhead({ vp }: State): Side | null {
  if (vp.england === vp.europe) return null;
  return vp.england > vp.europe ? 'england' : 'europe';
}

/** The result by victory points. */
export function finalResult({ state }: Context): Ending {
  const points = Math.abs(state.vp.england - state.vp.europe);
  const side = sideAhead(state);
  if (!side || points < MINOR_LEAD) return { id: 'draw', params: { points }, ...bySeat(state, null) };
  const level = points >= MAJOR_LEAD ? 'major' : 'minor';
  return { id: 'victory', params: { side, level, points }, ...bySeat(state, side) };
}

/** After the last year, a lead of 25 points is a minor victory and one of 50 a major. */
export const victory = parts.with();
