import type { Outcome } from '@age-of-sail/core';
import { countOf } from '@age-of-sail/core/authoring';
import { bySide, type Side } from '../nations.js';
import { componentsOf } from '../pack/components.js';
import { sideOf } from '../table.js';
import type { Player, Position, State } from '../types.js';

const MAJOR_LEAD = 50;
const MINOR_LEAD = 25;
const AUTOMATIC_SCORE = 100;
const WINS = { england: 'England wins', europe: 'The European Powers win' } as const;

const result = (state: State, winner: Side | null, rule: string, reason: string): Outcome<Player> => ({
  winner: winner && state.seats[winner],
  reason,
  rule,
  scores: bySide((player) => state.vp[sideOf(state, player)]),
});

const leaderOf = ({ vp }: State): Side => (vp.england > vp.europe ? 'england' : 'europe');

/** The result by victory points (8.5). */
export function finalResult({ state }: Position): Outcome<Player> {
  const lead = Math.abs(state.vp.england - state.vp.europe);
  const points = countOf(lead, 'point');
  if (lead < MINOR_LEAD) return result(state, null, '8.5', `The game is drawn: the sides are ${points} apart.`);
  const winner = leaderOf(state);
  return result(
    state,
    winner,
    '8.5',
    `${WINS[winner]} a ${lead >= MAJOR_LEAD ? 'major' : 'minor'} victory, by ${points}.`,
  );
}

/** A victory at the end of a year, before the last: the invasion of England (10.3.3), or a score of 100 (11.H). */
export function earlyVictory({ state, pack }: Position): Outcome<Player> | null {
  const { war, year, control, options, vp } = state;
  if (war.invasion?.years.includes(year) && control.includes(war.invasion.area)) {
    return result(
      state,
      'europe',
      '10.3.3',
      `${WINS.europe}: they control the ${componentsOf(pack).area(war.invasion.area).name} in ${year}, and England is invaded.`,
    );
  }
  const winner = leaderOf(state);
  if (!options.automaticVictory || vp[winner] < AUTOMATIC_SCORE || vp.england === vp.europe) return null;
  return result(state, winner, '11.H', `${WINS[winner]} an automatic victory, with ${vp[winner]} points.`);
}
