import type { OrderForMany, Ruling } from '@age-of-sail/core';
import { bestOf, ofType, ruling, worded } from '@age-of-sail/core/authoring';
import { inAction } from '../../model/ship.js';
import type { Action } from '../../rules/index.js';
import { shiftToFit } from '../../rules/maneuver/map-edge.js';
import { poseAfter } from '../../rules/maneuver/panel.js';
import { type Scope, shipIn } from './scope.js';

/** Last turn's crew, as far as losses allow, which leaves the assignment open to be finished; and round shot for all. */
export function ordersForMany({ view, words }: Scope, legal: readonly Action[]): readonly OrderForMany<Action>[] {
  const asBefore = ofType(legal, 'assignCrew').filter(
    ({ ship, task, points }) => points <= shipIn(view, ship).tasks[task],
  );
  const assignment = bestOf(asBefore, ({ points }) => points);
  const loads = ofType(legal, 'load').filter(({ shot }) => shot === 'round');
  return [
    ...(assignment ? [{ ...worded(words, 'message.lastCrew'), actions: [assignment], followsOn: true }] : []),
    ...(loads.length > 1 ? [{ ...worded(words, 'message.roundShotForAll'), actions: loads, followsOn: false }] : []),
  ];
}

/** Why to ask before a maneuver that, as the ships lie, leads off the map and so ends the game (9.3). */
export function warningFor({ view, words }: Scope, action: Action): Ruling | null {
  if (action.type !== 'plot') return null;
  const ship = shipIn(view, action.ship, 'action.ship');
  const others = view.ships.filter((other) => other !== ship && inAction(other));
  const fits = shiftToFit(view.charts.map, [poseAfter(ship, view.wind, action.maneuver), ...others]);
  return fits ? null : ruling(words, 'message.leavesMap', { ship: ship.id });
}
