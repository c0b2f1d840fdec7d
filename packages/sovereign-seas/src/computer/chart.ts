// The map with its areas numbered, and the cheapest way between any two.
import { memo, must, routeTo } from '@age-of-sail/core/authoring';
import type { Components } from '../pack/components.js';
import { pointWeight, routesFrom } from '../pack/routes.js';

/** A way to an area. */
export interface Way {
  /** In movement points. */
  readonly cost: number;
  /** The areas entered, in order. */
  readonly areas: readonly number[];
}

/** The map, by the places of its areas in the pack. */
export interface Chart {
  numberOf(area: string): number;
  /** The way to each area that has one. That to the area itself goes out and comes back, for another search (6.5). */
  waysFrom(area: number): readonly (Way | undefined)[];
}

function chartFor(components: Components, mayEnter: (area: string) => boolean): Chart {
  const areas = components.pack.areas.list;
  const numbers = new Map(areas.map(({ id }, number) => [id, number]));
  const numberOf = (area: string) => must(numbers.get(area));
  const routesOf = memo(({ id }: (typeof areas)[number]) => routesFrom(components, id, (_from, to) => mayEnter(to)));
  const way = (from: number, to: string, first = 0): Way | undefined => {
    const routes = routesOf(must(areas[from]));
    const length = routes.get(to)?.cost;
    if (length === undefined) return undefined;
    return { cost: first + Math.floor(length / pointWeight(components)), areas: routeTo(routes, to).map(numberOf) };
  };
  const known: (readonly (Way | undefined)[])[] = [];
  function waysFrom(from: number): (Way | undefined)[] {
    return areas.map(({ id }, to) => {
      if (to !== from) {
        const there = way(from, id);
        return there && { cost: there.cost, areas: there.areas.slice(1) };
      }
      const rounds = components.exits(id).flatMap((it) => (mayEnter(it.to) && way(numberOf(it.to), id, it.cost)) || []);
      // A free circuit may be sailed only once (4.B), so the way back is one that costs something.
      return rounds
        .filter(({ cost }) => cost > 0)
        .sort((a, b) => a.cost - b.cost || a.areas.length - b.areas.length)[0];
    });
  }
  return { numberOf, waysFrom: (area) => (known[area] ??= waysFrom(area)) };
}

/** The chart for most squadrons, and that for Russians (11.O). */
export const chartsOf = memo((components: Components) => ({
  open: chartFor(components, () => true),
  confined: chartFor(components, (area) => components.area(area).european),
}));
