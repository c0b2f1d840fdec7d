import { bestOf, must } from '@age-of-sail/core/authoring';
import { enemyOf } from '../model/nations.js';
import type { Action } from '../rules/builders.js';
import { coverOf } from '../rules/combat/leaders.js';
import { boardOf, gainOf } from './board.js';
import { chartsOf } from './chart.js';
import { battleValue, forceOf, forecast } from './forecast.js';
import { shelterValue } from './movement.js';
import { offered, type Situation } from './situation.js';
import { prospectOf } from './stakes.js';

/** For the holder of the gauge, what giving battle and each way of declining it should bring. */
export function gaugeValues(situation: Situation): (action: Action) => number {
  const { view, components, side } = situation;
  const { area, lines } = must(view.battle);
  const board = boardOf(situation);
  const { numberOf } = chartsOf(components).open;
  const [own, foe] = [board.camps[side], board.camps[enemyOf(side)]];
  const [mine, theirs] = [
    forceOf(components, side, must(lines[side])),
    forceOf(components, foe.side, must(lines[foe.side])),
  ];
  const loss = gainOf(board, foe, theirs, numberOf(area));
  return (action) => {
    if (action.type === 'withdrawToPort') return shelterValue(situation, action.port) * mine.ships - loss;
    if (action.type !== 'withdraw')
      return battleValue(forecast(mine, theirs), gainOf(board, own, mine, numberOf(area)), loss);
    const refuge = numberOf(action.area);
    return (own.posts[refuge]?.force.ships ? 0 : gainOf(board, own, mine, refuge)) - loss;
  };
}

/** Gives battle when the forecast, with the area, is worth more than the best withdrawal. */
export const engageOrWithdraw = (situation: Situation): Action | undefined =>
  bestOf(situation.legal, gaugeValues(situation));

/** A leader's last die goes to a ship that has none. */
export function giveLeaderDie(situation: Situation): Action | undefined {
  const { view, components, side } = situation;
  const given = view.picks.flatMap((pick) => (pick.type === 'giveLeaderDie' ? pick.ship : []));
  const covered = [...coverOf(components, view.battle?.lines[side] ?? []).flatMap(({ ships }) => ships), ...given];
  return bestOf(offered(situation, 'giveLeaderDie'), ({ ship }) => (covered.includes(ship) ? 0 : 1));
}

/** Attacks the most promising port first, while any promises something. */
export function attackPort(situation: Situation): Action | undefined {
  const { components } = situation;
  const prospect = ({ port, leader }: Action<'attackPort'>) =>
    prospectOf(situation, situation.side, components.port(port), components.leader(leader).rating);
  return bestOf(
    offered(situation, 'attackPort').filter((action) => prospect(action) > 0),
    prospect,
  );
}

/** Of equally damaged ships, the strongest goes nearest the front. */
export const reformLine = (situation: Situation): Action | undefined =>
  bestOf(offered(situation, 'nextInLine'), ({ ship }) => situation.components.ship(ship).attack);
