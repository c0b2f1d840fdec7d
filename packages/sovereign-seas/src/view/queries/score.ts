import type { ScoreSheet } from '@age-of-sail/core';
import { condition, ofType, ruling, seatScore, sumBy } from '@age-of-sail/core/authoring';
import { SIDES } from '../../model/nations.js';
import type { GameEvent } from '../../rules/index.js';
import { AUTOMATIC_SCORE } from '../../rules/scoring/automatic-victory.js';
import { MAJOR_LEAD, MINOR_LEAD } from '../../rules/scoring/victory.js';
import type { Scope } from './scope.js';

/** The points by their causes, as far as the events of the seat's log tell them, and the ways to win (8.0). */
export function scoreSheet({ view, words }: Scope, history: readonly GameEvent[] = []): ScoreSheet {
  const { outcome, war, year, vp, seats } = view;
  const term = (name: string, params: Record<string, unknown>, isDone: boolean, isPast = false) =>
    condition(ruling(words, `message.${name}`, params), isDone, isPast || outcome !== null);
  const lastYear = String(view.finalYear);
  return {
    scores: SIDES.map((side) => {
      const awards = ofType(history, 'scored').filter((it) => it.side === side);
      const earlier = { reason: 'earlier', rule: undefined, points: vp[side] - sumBy(awards, ({ points }) => points) };
      const all = [earlier, ...awards];
      const parts = [...new Set(all.map(({ reason }) => reason))].map((reason) => {
        const alike = all.filter((it) => it.reason === reason);
        return {
          id: 'message.points',
          value: sumBy(alike, ({ points }) => points),
          params: { reason },
          rule: alike[0]?.rule,
        };
      });
      return seatScore(words, seats[side], parts);
    }),
    isPartial: false,
    conditions: [
      term('winByLead', { isMajor: false, lead: MINOR_LEAD, year: lastYear }, outcome?.id === 'outcome.victory'),
      term('winByLead', { isMajor: true, lead: MAJOR_LEAD, year: lastYear }, outcome?.params.level === 'major'),
      ...(war.invasion?.years ?? []).map((it) =>
        term(
          'winByInvasion',
          { area: war.invasion?.area, year: String(it) },
          outcome?.id === 'outcome.invasion' && it === year,
          it < year,
        ),
      ),
      ...(view.options.automaticVictory
        ? [term('winAtOnce', { points: AUTOMATIC_SCORE }, outcome?.id === 'outcome.automaticVictory')]
        : []),
    ],
  };
}
