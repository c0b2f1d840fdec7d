import type { ScoreSheet, VictoryCondition } from '@age-of-sail/core';
import { condition, ruling, seatScore, sumOf } from '@age-of-sail/core/authoring';
import type { Scenario } from '../../model/scenario.js';
import { SIDES } from '../../model/terms.js';
import { scoringsOf } from '../../rules/objectives/victory.js';
import type { View } from '../schema.js';
import type { Scope } from './scope.js';

const lastDate = ({ scenario: { firstTurn, lastTurn }, turnLimit }: View): number =>
  turnLimit === null ? lastTurn : Math.min(lastTurn, firstTurn + turnLimit - 1);

function byGoals({ view, words }: Scope, { needed, list }: NonNullable<Scenario['goals']>): ScoreSheet {
  const isOver = view.outcome !== null;
  const goals = list.map((goal): VictoryCondition => {
    const params = { ...goal, goal: goal.id };
    if (goal.kind === 'muster')
      return condition(
        ruling(words, 'message.musterGoal', params),
        view.mustered.includes(goal.id),
        isOver || view.date > goal.until,
      );
    const raided = view.sites.find(({ id }) => id === goal.id)?.raided;
    const said = ruling(words, 'message.raidGoal', params);
    return raided === null ? { ...said, status: 'hidden' } : condition(said, raided === true, isOver);
  });
  const win = ruling(words, 'message.winByGoals', { needed, date: lastDate(view) });
  return {
    scores: SIDES.map((side) => {
      const own = goals.filter(({ status }) => (status === 'done') === (side === 'allied'));
      const parts = own.map(({ params, status }) => ({
        id: 'message.goalPoints',
        value: 1,
        params: { goal: params.goal, isDone: status === 'done' },
      }));
      return seatScore(words, side, parts);
    }),
    isPartial: goals.some(({ status }) => status === 'hidden'),
    conditions: [condition(win, goals.filter(({ status }) => status === 'done').length >= needed, isOver), ...goals],
  };
}

/** The score as far as this seat knows it, and the goals with their dates, done or lapsed (23.0, 24.3). */
export function scoreSheet(scope: Scope): ScoreSheet {
  const { view, pack, words } = scope;
  const { scenario, outcome, barges } = view;
  if (scenario.goals) return byGoals(scope, scenario.goals);
  const inTow = [...view.blocks, ...Object.values(view.harbours)].flatMap(({ prizes }) => prizes);
  const scorings = scoringsOf(view, pack, inTow);
  const hasLanded = outcome?.id === 'outcome.landing';
  const isTooLate = outcome !== null || barges === 'destroyed' || barges === 'withdrawn';
  const landing = [false, true].map((isLanding) =>
    condition(
      ruling(words, 'message.winByLanding', { isLanding }),
      hasLanded || (!isLanding && barges === 'channel'),
      isTooLate,
    ),
  );
  return {
    scores: SIDES.map((side) => {
      const parts = scorings.flatMap(({ side: scorer, ...part }) => (scorer === side ? part : []));
      // At the end all is known but which prizes the other side has in tow.
      const unseen = outcome?.id === 'outcome.points' ? (outcome.scores[side] ?? 0) - sumOf(parts) : 0;
      return seatScore(words, side, [
        ...parts,
        { id: 'message.shipPoints', value: unseen, params: { ships: null, as: 'sunk' } },
      ]);
    }),
    isPartial: outcome === null,
    conditions: [
      condition(
        ruling(words, 'message.winOnPoints', { date: lastDate(view) }),
        outcome?.id === 'outcome.points',
        outcome !== null,
      ),
      ...(scenario.rules.invasions ? landing : []),
    ],
  };
}
