import { cheapestRoutes, type Route } from '@age-of-sail/core';
import type { Components } from '../pack/components.js';
import type { Port } from '../pack/schema.js';

/** What one movement point weighs against one area entered, so that points decide first and areas break ties (7.31). */
export const pointWeight = (box: Components): number => box.pack.areas.list.length;

/** The best route to every area, across the borders that are allowed, for at most `points`. */
export function routesFrom(
  box: Components,
  start: string,
  mayCross: (from: string, to: string) => boolean,
  points = Number.POSITIVE_INFINITY,
): ReadonlyMap<string, Route<string>> {
  const weight = pointWeight(box);
  const exits = (from: string) =>
    box
      .exits(from)
      .filter(({ to }) => mayCross(from, to))
      .map(({ to, cost }) => [to, cost * weight + 1] as const);
  return cheapestRoutes([start], exits, (points + 1) * weight - 1);
}

/** The nearest of some ports, all of them if tied, and how far they are. */
export function nearestOf(
  routes: ReadonlyMap<string, Route<string>>,
  ports: readonly Port[],
): { ports: Port[]; distance: number } {
  const distanceOf = ({ area }: Port) => routes.get(area)?.cost ?? Number.POSITIVE_INFINITY;
  const distance = Math.min(...ports.map(distanceOf));
  return { ports: Number.isFinite(distance) ? ports.filter((port) => distanceOf(port) === distance) : [], distance };
}

/** Whether a move has already gone from one area straight to another. Once each way keeps free winds from looping. */
export function hasCrossed(route: readonly string[], from: string, to: string): boolean {
  for (let step = 1; step < route.length; step++) if (route[step] === to && route[step - 1] === from) return true;
  return false;
}
