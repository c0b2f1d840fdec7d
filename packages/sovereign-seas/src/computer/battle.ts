import { bestOf, must } from '@age-of-sail/core/authoring';
import { enemyOf } from '../model/nations.js';
import { standing } from '../model/politics.js';
import type { Action } from '../rules/builders.js';
import { coverOf } from '../rules/combat/leaders.js';
import { decidesWar, holdingValue, intelligence, prospectOf } from './appraisal.js';
import { forceOf, forecast } from './forecast.js';
import { offered, type Situation } from './situation.js';

/** Gives battle when the forecast, with the area, is worth more than the best withdrawal. */
export function engageOrWithdraw(situation: Situation): Action | undefined {
  const { view, components, side, forces, legal } = situation;
  const { area, lines } = must(view.battle);
  if (side === 'england' && decidesWar(situation, area)) return offered(situation, 'engage')[0];
  const known = intelligence(situation);
  const squadron = must(forces.squadrons.find((it) => it.area === area));
  const { points, chance } = forecast(
    forceOf(components, side, squadron.ships),
    forceOf(components, enemyOf(side), lines[enemyOf(side)] ?? []),
  );
  return bestOf(legal, (action) => {
    if (action.type === 'withdrawToPort')
      return standing(view, action.port, side) === 'friendly' && components.port(action.port).kind !== 'changeable'
        ? 0
        : -1;
    if (action.type !== 'withdraw') return points + chance * holdingValue(situation, squadron, area, known, true);
    return forces.squadrons.some((it) => it.area === action.area)
      ? 0
      : holdingValue(situation, squadron, action.area, known, false);
  });
}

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
  const known = intelligence(situation);
  const prospect = ({ port, leader }: Action<'attackPort'>) =>
    prospectOf(situation, components.port(port), components.leader(leader).rating, known);
  return bestOf(
    offered(situation, 'attackPort').filter((action) => prospect(action) > 0),
    prospect,
  );
}

/** Of equally damaged ships, the strongest goes nearest the front. */
export const reformLine = (situation: Situation): Action | undefined =>
  bestOf(offered(situation, 'nextInLine'), ({ ship }) => situation.components.ship(ship).attack);
