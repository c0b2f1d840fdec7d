/** The cheapest way to a place. */
export interface Route<Place> {
  /** What the whole way costs. */
  readonly cost: number;
  /** The place before this one, or `null` at a start. */
  readonly from: Place | null;
}

/** One step out of a place, with its cost: a whole number, 0 or more. */
export type Exit<Place> = readonly [to: Place, cost: number];

/** The cheapest way to every place that can be reached from any of the starts within a budget. */
export function cheapestRoutes<Place extends string | number>(
  starts: readonly Place[],
  exits: (place: Place, spent: number) => Iterable<Exit<Place>>,
  budget = Number.POSITIVE_INFINITY,
): ReadonlyMap<Place, Route<Place>> {
  const routes = new Map<Place, Route<Place>>(starts.map((start) => [start, { cost: 0, from: null }]));
  // Costs are small whole numbers, so one bucket for each does the work of a priority queue.
  const buckets: Place[][] = [[...routes.keys()]];
  for (let spent = 0; spent < buckets.length; spent++) {
    for (const from of buckets[spent] ?? []) {
      if (routes.get(from)?.cost !== spent) continue;
      for (const [to, step] of exits(from, spent)) {
        const cost = spent + step;
        if (cost > budget || cost >= (routes.get(to)?.cost ?? Number.POSITIVE_INFINITY)) continue;
        routes.set(to, { cost, from });
        buckets[cost] ??= [];
        buckets[cost]?.push(to);
      }
    }
  }
  return routes;
}

/** The places on the way to `place`, from the start to itself. Empty if it cannot be reached. */
export function routeTo<Place>(routes: ReadonlyMap<Place, Route<Place>>, place: Place): readonly Place[] {
  const way: Place[] = [];
  let at: Place | null = routes.has(place) ? place : null;
  while (at !== null) {
    way.push(at);
    at = routes.get(at)?.from ?? null;
  }
  return way.reverse();
}
