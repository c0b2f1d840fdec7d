import { type Hex, hexKey, type Ruling, sameHex } from '@age-of-sail/core';
import { ruling, sameJson } from '@age-of-sail/core/authoring';
import type { Heading } from '../../model/compass.js';
import { shifted } from '../../model/hull.js';
import { activeShip } from '../../model/ships.js';
import { seatOf } from '../../model/sides.js';
import type { Action } from '../../rules/index.js';
import { choicesFrom } from '../../rules/movement/look-ahead.js';
import { canMove, watersAround } from '../../rules/movement/mover.js';
import {
  actionFor,
  MOST_POINTS,
  type Step,
  stepsIn,
  tryStep,
  type Way,
  wayKey,
  wayOf,
} from '../../rules/movement/steps.js';
import type { Waters } from '../../rules/movement/waters.js';
import type { View } from '../schema.js';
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

/** Where the active ship's next step starts from. */
export interface Helm {
  readonly waters: Waters;
  readonly start: Way;
  actionOf(step: Step): Action;
}

/** The active ship's helm; `null` unless she can take a step. */
export function helmOf(view: View): Helm | null {
  const { activation } = view;
  if (!activation || activation.helm || (activation.stage !== 'ready' && activation.stage !== 'sailing')) return null;
  if (!(activation.way.left <= MOST_POINTS)) throw new RangeError('she has more movement points than any ship can');
  const ship = activeShip(view);
  if (view.mustPrepare || ship.status !== 'afloat' || !canMove(view, ship, activation)) return null;
  return {
    waters: watersAround(view, ship, activation),
    start: wayOf(ship, activation.way),
    actionOf: (step) => actionFor(step, seatOf(view, ship.side), ship.id),
  };
}

/**
 * Every position that the active ship can reach by further steps, shortest route first: once as a place to pass, and
 * once more if she can end there. Tacks and sternway need a roll, and are not followed.
 */
export function routesOf({ view }: Scope): readonly Route[] {
  const helm = helmOf(view);
  if (!helm) return [];
  const { waters, start, actionOf } = helm;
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
      if (!reached.has(wayKey(next))) reached.set(wayKey(next), [next, [...actions, actionOf(step)]]);
    }
  }
  return [...routes.values()];
}

/** A hex that the active ship's bow can reach. */
export interface Destination {
  /** The hex. */
  readonly hex: Hex;
  /** The routes to it, shortest first: for each heading, one that stops part-way and one that ends there, if she can. */
  readonly routes: readonly Route[];
}

/** The routes by the hex that they end in, so that a player can pick the heading, and whether to stop part-way. */
export function destinationsOf(scope: Scope): readonly Destination[] {
  const byHex = new Map<number, { hex: Hex; routes: Route[] }>();
  for (const route of routesOf(scope)) {
    const { bow: hex, heading } = route;
    const ship = activeShip(scope.view);
    // To come back to where she is would only waste points.
    if (sameHex(hex, ship.bow) && heading === ship.heading && route.actions.length > 1 && !route.mayEnd) continue;
    if (!byHex.get(hexKey(hex))?.routes.push(route)) byHex.set(hexKey(hex), { hex, routes: [route] });
  }
  return [...byHex.values()];
}

function leavesMap(view: View, action: Action): boolean {
  if (!view.activation) return false;
  const ship = activeShip(view);
  if ('fall' in action)
    return action.fall && watersAround(view, ship, view.activation).entry(shifted(ship, view.windTowards)) === 'off';
  const helm = helmOf(view);
  const step = helm && stepsIn(helm.waters).find((it) => sameJson(helm.actionOf(it), action));
  const next = step && tryStep(helm.waters, helm.start, step);
  return typeof next === 'object' && next !== null && helm?.waters.entry(next) === 'off';
}

/** Why to ask before a step that takes the active ship off the map (3.9.1). */
export function warningFor({ view, words }: Scope, action: Action): Ruling | null {
  const params = { ship: view.activation?.ship, isDuel: view.battle.duel !== null };
  return leavesMap(view, action) ? ruling(words, 'message.leavesMap', params) : null;
}
