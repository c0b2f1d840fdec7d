import { bestOf, must } from '@age-of-sail/core/authoring';
import { coverOf } from '../combat/lines.js';
import { standing } from '../movement/ports.js';
import { enemyOf } from '../nations.js';
import type { Order } from '../types.js';
import { decidesWar, holdingValue, intelligence, prospectOf } from './appraisal.js';
import { type Cabin, offered } from './choice.js';
import { forceOf, forecast } from './forecast.js';

/** Gives battle when the forecast, with the area, is worth more than the best withdrawal. */
export function engageOrWithdraw(cabin: Cabin): Order | undefined {
  const { view, box, side, forces, legal } = cabin;
  const { area, lines } = must(view.battle);
  if (side === 'england' && decidesWar(cabin, area)) return offered(cabin, 'engage')[0];
  const known = intelligence(cabin);
  const squadron = must(forces.squadrons.find((it) => it.area === area));
  const { points, chance } = forecast(
    forceOf(box, side, squadron.ships),
    forceOf(box, enemyOf(side), lines[enemyOf(side)] ?? []),
  );
  return bestOf(legal, (order) => {
    if (order.type === 'withdrawToPort')
      return standing(view, order.port, side) === 'friendly' && box.port(order.port).kind !== 'changeable' ? 0 : -1;
    if (order.type !== 'withdraw') return points + chance * holdingValue(cabin, squadron, area, known, true);
    return forces.squadrons.some((it) => it.area === order.area)
      ? 0
      : holdingValue(cabin, squadron, order.area, known, false);
  });
}

/** A leader's last die goes to a ship that has none. */
export function giveLeaderDie(cabin: Cabin): Order | undefined {
  const { view, box, side } = cabin;
  const given = view.picks.flatMap((pick) => (pick.type === 'giveLeaderDie' ? pick.ship : []));
  const covered = [...coverOf(box, view.battle?.lines[side] ?? []).flatMap(({ ships }) => ships), ...given];
  return bestOf(offered(cabin, 'giveLeaderDie'), ({ ship }) => (covered.includes(ship) ? 0 : 1));
}

/** Attacks the most promising port first, while any promises something. */
export function attackPort(cabin: Cabin): Order | undefined {
  const { box } = cabin;
  const known = intelligence(cabin);
  const prospect = ({ port, leader }: Order<'attackPort'>) =>
    prospectOf(cabin, box.port(port), box.leader(leader).rating, known);
  return bestOf(
    offered(cabin, 'attackPort').filter((order) => prospect(order) > 0),
    prospect,
  );
}

/** Of equally damaged ships, the strongest goes nearest the front. */
export const reformLine = (cabin: Cabin): Order | undefined =>
  bestOf(offered(cabin, 'nextInLine'), ({ ship }) => cabin.box.ship(ship).attack);
