import { cheapestRoutes, must, type Route } from '@age-of-sail/core/authoring';
import { watersOf } from '../forces/command.js';
import type { Ship } from '../forces/schema.js';
import type { Components, Exit } from '../pack/components.js';
import type { Port } from '../pack/schema.js';

/** What one movement point weighs against one area entered, so that points decide first and areas break ties (7.31). */
export const pointWeight = (box: Components): number => box.pack.areas.list.length;

/** How much a border adds to the length of a route. */
export const lengthOf = (box: Components, { cost }: Exit): number => cost * pointWeight(box) + 1;

/** Whether a border may be crossed. `paid` says whether the route so far has cost any points. */
export type Crossing = (from: string, to: string, paid: boolean) => boolean;

/** The best route to every area, across the borders that are allowed, for at most `points`. */
export function routesFrom(
  box: Components,
  start: string,
  mayCross: Crossing,
  points = Number.POSITIVE_INFINITY,
): ReadonlyMap<string, Route<string>> {
  const weight = pointWeight(box);
  const exits = (from: string, spent: number) =>
    box
      .exits(from)
      .filter(({ to }) => mayCross(from, to, spent >= weight))
      .map((exit) => [exit.to, lengthOf(box, exit)] as const);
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

/** Whether a move has crossed this border since it last paid a point, and so would be going round a free circuit. */
export function repeatsCircuit(box: Components, route: readonly string[], from: string, to: string): boolean {
  for (let step = route.length - 1; step > 0; step--) {
    const [left, entered] = [must(route[step - 1]), route[step]];
    if (!box.exits(left).some((exit) => exit.to === entered && exit.cost === 0)) return false;
    if (left === from && entered === to) return true;
  }
  return false;
}

/** The borders that these ships may cross after the route that they have sailed (4.B, 11.O). */
export function crossingsOf(box: Components, ships: readonly Ship[], route: readonly string[]): Crossing {
  const mayEnter = watersOf(box, ships);
  return (from, to, paid) => mayEnter(to) && (paid || !repeatsCircuit(box, route, from, to));
}
