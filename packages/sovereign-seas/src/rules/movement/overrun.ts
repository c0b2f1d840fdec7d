import { defineRule, routeTo } from '@age-of-sail/core/authoring';
import { portId } from '../../model/ids.js';
import { isGuarded, moverOf, squadronAt } from '../../model/look-ups.js';
import { enemyOf } from '../../model/nations.js';
import { standing } from '../../model/politics.js';
import { componentsOf } from '../../pack/components.js';
import { lengthOf, nearestOf, routesFrom } from '../../pack/routes.js';
import type { Port } from '../../pack/schema.js';
import { closures, friendlyPorts } from '../basics/ports.js';
import { watersOf } from '../basics/russian-waters.js';
import { type Context, invariant } from '../builders.js';
import { crossingsOf } from './circuits.js';

const parts = defineRule({
  sections: ['6.5'],
  actions: {
    /**
     * Exceeds the allowance, to end the move in the nearest open port. `view.move.bound` then names the port. The
     * squadron goes straight in if no enemy lies on a shortest way there. Otherwise it goes border by border and
     * searches as usual, and its owner picks between ways that are equally short.
     */
    runForPort: {
      /** The port that the squadron runs for. */
      port: portId,
    },
  },
  refusals: {
    /** The squadron has no cause to exceed its allowance. */
    NEED_NOT_RUN: {},
    /** A squadron that is running for port can only go on toward it. */
    RUNNING_FOR_PORT: {},
    /** A nearer port is open. */
    NOT_NEAREST_PORT: { rule: '7.31', port: portId },
  },
});

/**
 * The ports that the moving squadron may run for: the nearest open ones beyond its allowance, unless it can reach one
 * within the allowance and without a search. It never runs past an open port.
 */
export function refuges({ state, pack }: Context): Port[] {
  const components = componentsOf(pack);
  const { move, squadron, area } = moverOf(state);
  if (!squadronAt(state, enemyOf(move.side), area) && !squadronAt(state, move.side, area, squadron.id)) return [];
  const closure = closures(components, state, move.side, state.forces[move.side], squadron.ships);
  const hasOpenPort = (it: string) => components.portsOn(it).some((port) => !closure(port));
  if (hasOpenPort(area)) return [];
  const open = pack.ports.list.filter((port) => !closure(port));
  const mayCross = crossingsOf(components, squadron.ships, move.route);
  const isQuiet: typeof mayCross = (from, to, paid) => mayCross(from, to, paid) && !isGuarded(state, to);
  const quiet = routesFrom(components, area, isQuiet, move.pointsLeft);
  if (open.some((port) => quiet.has(port.area))) return [];
  const inReach = routesFrom(components, area, mayCross, move.pointsLeft);
  const mayEnter = watersOf(components, squadron.ships);
  const { ports, distance } = nearestOf(
    routesFrom(components, area, (_from, to) => mayEnter(to)),
    open.filter((port) => !inReach.has(port.area)),
  );
  const direct = routesFrom(components, area, (from, to) => mayEnter(to) && !hasOpenPort(from));
  if (ports.length > 0 || inReach.size > 1) return ports.filter((port) => direct.get(port.area)?.cost === distance);
  // The rules sink no squadron for being cut off, or for finding every port full.
  const anywhere = routesFrom(components, area, () => true);
  return nearestOf(anywhere, open.length > 0 ? open : friendlyPorts(components, state, move.side)).ports;
}

/** How a run for port goes on. */
export interface Run {
  /** The next areas on its shortest ways, where an enemy lies on any of them; none if all are clear. */
  readonly next: readonly string[];
  /** The areas still to be entered on one shortest way. */
  readonly way: readonly string[];
}

/** The rest of the moving squadron's run for a port. */
export function runFor({ state, pack }: Context, port: string): Run {
  const components = componentsOf(pack);
  const { squadron, area } = moverOf(state);
  const goal = components.port(port).area;
  const mayEnter = watersOf(components, squadron.ships);
  const chart = (start: string) => routesFrom(components, start, (_from, to) => mayEnter(to));
  const ahead = chart(area);
  const distance = ahead.get(goal)?.cost;
  const isOnTheWay = (via: string): boolean => {
    const there = ahead.get(via);
    return via !== area && there !== undefined && there.cost + (chart(via).get(goal)?.cost ?? Number.NaN) === distance;
  };
  const way = routeTo(ahead, goal).slice(1);
  if (way.length === 0 || ![...ahead.keys()].some((it) => isGuarded(state, it) && isOnTheWay(it)))
    return { next: [], way };
  const next = components
    .exits(area)
    .filter((exit) => ahead.get(exit.to)?.cost === lengthOf(components, exit) && isOnTheWay(exit.to));
  return { next: next.map(({ to }) => to), way };
}

/** A squadron that may not stay where it is, or will not combine, may exceed its allowance to reach port. */
export const overrun = parts.with(
  invariant(({ state }, report) => {
    const { move } = state;
    if (!state.outcome && move?.bound && !['friendly', 'neutral'].includes(standing(state, move.bound, move.side)))
      report(['move', 'bound'], 'is not a port that it may enter');
  }),
);
