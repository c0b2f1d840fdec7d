import { type Hex, hexKey } from '@age-of-sail/core';
import type { Heading } from '../../model/compass.js';
import { activeShip } from '../../model/ships.js';
import { seatOf } from '../../model/sides.js';
import type { Action } from '../../rules/index.js';
import { choicesFrom } from '../../rules/movement/look-ahead.js';
import { canMove, watersAround } from '../../rules/movement/mover.js';
import { actionFor, MOST_POINTS, tryStep, type Way, wayKey, wayOf } from '../../rules/movement/steps.js';
import type { Scope } from './scope.js';

/** A position that the active ship can reach. */
export interface Route {
  /** Her bow hex there. */
  readonly bow: Hex;
  /** Her heading there. */
  readonly heading: Heading;
  /** The movement points that she then has left. */
  readonly left: number;
  /** Whether she may end her activation there. */
  readonly mayEnd: boolean;
  /** Whether she has then left the map. */
  readonly offMap: boolean;
  /** The fewest steps that take her there. Another decision, such as a pass-along, may come between two of them. */
  readonly actions: readonly Action[];
}

/**
 * Every position that the active ship can reach by further steps, shortest route first: once as a place to pass, and
 * once more if she can end there. Tacks and sternway need a roll, and are not followed.
 */
export function routesOf({ view }: Scope): readonly Route[] {
  const { activation } = view;
  if (!activation || activation.helm || (activation.stage !== 'ready' && activation.stage !== 'sailing')) return [];
  if (!(activation.way.left <= MOST_POINTS)) throw new RangeError('she has more movement points than any ship can');
  const ship = activeShip(view);
  if (view.mustPrepare || ship.status !== 'afloat' || !canMove(view, ship, activation)) return [];
  const waters = watersAround(view, ship, activation);
  const player = seatOf(view, ship.side);
  const start = wayOf(ship, activation.way);
  const reached = new Map<number, readonly [Way, Action[]]>([[wayKey(start), [start, []]]]);
  const routes = new Map<string, Route>();
  for (const [way, actions] of reached.values()) {
    const offMap = waters.entry(way) === 'off';
    const { steps, mayStop: mayEnd } = offMap ? { steps: [], mayStop: false } : choicesFrom(waters, way);
    const key = `${hexKey(way.bow)} ${way.heading} ${mayEnd}`;
    if (actions.length > 0 && !routes.has(key))
      routes.set(key, { bow: way.bow, heading: way.heading, left: way.left, mayEnd, offMap, actions });
    for (const step of steps) {
      const next = tryStep(waters, way, step) as Way;
      if (!reached.has(wayKey(next))) reached.set(wayKey(next), [next, [...actions, actionFor(step, player, ship.id)]]);
    }
  }
  return [...routes.values()];
}
