import type { Side } from '../../model/nations.js';
import type { View } from '../../rules/builders.js';
import { MINOR_LEAD } from '../../rules/scoring/victory.js';
import { chanceOfBeating } from '../forecast.js';

/** How far this year's battles, and each later year, move the lead by luck alone. */
const BATTLES = 5;
const YEAR = 6;
/** Points still count for a little when the result is all but sure. */
const POINT = 0.003;

/** A side's chance of winning with half that of a draw (8.5), if England gains so much more on Europe this year. */
export function prospects(
  { vp, year, finalYear, turn, turnLimit }: Pick<View, 'vp' | 'year' | 'finalYear' | 'turn' | 'turnLimit'>,
  side: Side,
  gain: number,
): number {
  const lead = (vp.england - vp.europe + gain) * (side === 'england' ? 1 : -1);
  const years = Math.min(finalYear - year, (turnLimit ?? Number.POSITIVE_INFINITY) - turn);
  const spread = Math.sqrt(BATTLES ** 2 + years * YEAR ** 2);
  return (
    (chanceOfBeating(lead - MINOR_LEAD + 0.5, spread) + chanceOfBeating(lead + MINOR_LEAD - 0.5, spread)) / 2 +
    POINT * lead
  );
}
