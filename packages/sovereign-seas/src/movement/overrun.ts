// 6.5: a squadron that may not stay where it is, or will not combine, may exceed its allowance to reach port.
import { routeTo } from '@age-of-sail/core/authoring';
import { watersOf } from '../forces/command.js';
import { enemyOf } from '../nations.js';
import { componentsOf } from '../pack/components.js';
import type { Port } from '../pack/schema.js';
import { squadronAt } from '../table.js';
import type { Position, State } from '../types.js';
import { moverOf } from './mover.js';
import { closures, friendlyPorts } from './ports.js';
import { crossingsOf, lengthOf, nearestOf, routesFrom } from './routes.js';

/** Whether the moving squadron would have to search on entering an area. */
export const isGuarded = (state: State, area: string): boolean =>
  squadronAt(state, enemyOf(moverOf(state).move.side), area) !== undefined && !state.battles.includes(area);

/**
 * The ports that the moving squadron may run for: the nearest open ones beyond its allowance, unless it can reach one
 * within the allowance and without a search. It never runs past an open port.
 */
export function refuges({ state, pack }: Position): Port[] {
  const box = componentsOf(pack);
  const { move, squadron, area } = moverOf(state);
  if (!squadronAt(state, enemyOf(move.side), area) && !squadronAt(state, move.side, area, squadron.id)) return [];
  const closure = closures(box, state, move.side, state.forces[move.side], squadron.ships);
  const hasOpenPort = (it: string) => box.portsOn(it).some((port) => !closure(port));
  if (hasOpenPort(area)) return [];
  const open = pack.ports.list.filter((port) => !closure(port));
  const mayCross = crossingsOf(box, squadron.ships, move.route);
  const isQuiet: typeof mayCross = (from, to, paid) => mayCross(from, to, paid) && !isGuarded(state, to);
  const quiet = routesFrom(box, area, isQuiet, move.pointsLeft);
  if (open.some((port) => quiet.has(port.area))) return [];
  const inReach = routesFrom(box, area, mayCross, move.pointsLeft);
  const mayEnter = watersOf(box, squadron.ships);
  const { ports, distance } = nearestOf(
    routesFrom(box, area, (_from, to) => mayEnter(to)),
    open.filter((port) => !inReach.has(port.area)),
  );
  const direct = routesFrom(box, area, (from, to) => mayEnter(to) && !hasOpenPort(from));
  if (ports.length > 0 || inReach.size > 1) return ports.filter((port) => direct.get(port.area)?.cost === distance);
  // The rules sink no squadron for being cut off, or for finding every port full.
  const anywhere = routesFrom(box, area, () => true);
  return nearestOf(anywhere, open.length > 0 ? open : friendlyPorts(box, state, move.side)).ports;
}

/** How a run for port goes on. */
export interface Run {
  /** The next areas on its shortest ways, where an enemy lies on any of them; none if all are clear. */
  readonly next: readonly string[];
  /** The areas still to be entered on one shortest way. */
  readonly way: readonly string[];
}

/** The rest of the moving squadron's run for a port. */
export function runFor({ state, pack }: Position, port: string): Run {
  const box = componentsOf(pack);
  const { squadron, area } = moverOf(state);
  const goal = box.port(port).area;
  const mayEnter = watersOf(box, squadron.ships);
  const chart = (start: string) => routesFrom(box, start, (_from, to) => mayEnter(to));
  const ahead = chart(area);
  const distance = ahead.get(goal)?.cost;
  const isOnTheWay = (via: string): boolean => {
    const there = ahead.get(via);
    return via !== area && there !== undefined && there.cost + (chart(via).get(goal)?.cost ?? Number.NaN) === distance;
  };
  const way = routeTo(ahead, goal).slice(1);
  if (way.length === 0 || ![...ahead.keys()].some((it) => isGuarded(state, it) && isOnTheWay(it)))
    return { next: [], way };
  const next = box
    .exits(area)
    .filter((exit) => ahead.get(exit.to)?.cost === lengthOf(box, exit) && isOnTheWay(exit.to));
  return { next: next.map(({ to }) => to), way };
}
