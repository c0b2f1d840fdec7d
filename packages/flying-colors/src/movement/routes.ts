// For a UI: where the active ship can go.

import { type Hex, hexKey } from '@age-of-sail/core';
import { fromView } from '../arguments.js';
import { activeShip } from '../fleet/ships.js';
import { seatOf } from '../fleet/sides.js';
import type { Heading } from '../sea/compass.js';
import type { Action, View } from '../types.js';
import { choicesFrom } from './look-ahead.js';
import { canMove, watersAround } from './mover.js';
import { actionFor, MOST_POINTS, tryStep, type Way, wayKey, wayOf } from './steps.js';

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
export const routesOf = (view: View): readonly Route[] => fromView(view, () => routesIn(view));

function routesIn(view: View): readonly Route[] {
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
