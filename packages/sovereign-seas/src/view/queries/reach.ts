import { InvalidDataError } from '@age-of-sail/core';
import { must, quoted, routeTo } from '@age-of-sail/core/authoring';
import { sideOfNation } from '../../model/nations.js';
import { componentsOf } from '../../pack/components.js';
import { pointWeight, routesFrom } from '../../pack/routes.js';
import { seniorRating } from '../../rules/basics/command.js';
import { closures } from '../../rules/basics/ports.js';
import type { Action } from '../../rules/index.js';
import { crossingsOf } from '../../rules/movement/circuits.js';
import { sailFault } from '../../rules/movement/orders.js';
import { ownOf, questionOf, type Scope } from './scope.js';

/** An area that a squadron can reach, and how. */
export interface Reach {
  /** The area. */
  readonly area: string;
  /** The movement points that the route costs. */
  readonly cost: number;
  /** The areas from the squadron's own, or its port's, to this one. */
  readonly route: readonly string[];
  /** The areas on the route in which a search will stop it, for a time or for good (6.5). */
  readonly searches: readonly string[];
  /** The ports there that are open to it. */
  readonly ports: readonly string[];
  /** The actions for `applyActions`, as far as the first search or weather roll. Ask again after it. */
  readonly actions: readonly Action[];
}

/**
 * The areas that one of your squadrons can reach: from its port if it has yet to sail, or from where it is while it
 * moves. Each has its cheapest route that passes no search, if there is one within the allowance, or else its cheapest.
 * Empty if the squadron cannot move, or is running for port.
 */
export function reachableAreas({ view, pack }: Pick<Scope, 'view' | 'pack'>, squadronId: string): readonly Reach[] {
  const components = componentsOf(pack);
  const { player, side, forces } = ownOf(view);
  if (!components.has('marker', squadronId) || sideOfNation(components.marker(squadronId).nation) !== side)
    throw new InvalidDataError({
      path: 'squadron',
      message: `is ${quoted(squadronId)}, which is not one of your markers`,
    });
  const squadron = forces.squadrons.find(({ id }) => id === squadronId);
  const move = view.move?.squadron === squadronId ? view.move : null;
  const start = move ? squadron?.area : squadron?.port && !sailFault(squadron) && components.port(squadron.port).area;
  const hasEnded =
    move !== null && (move.bound !== null || ['station', 'wear', 'combine'].includes(questionOf(view) ?? ''));
  if (!squadron || !start || hasEnded) return [];
  const points = move?.pointsLeft ?? seniorRating(components, squadron.ships);
  const guarded = new Set(view.markers.flatMap((marker) => (marker.side !== side && marker.area ? marker.area : [])));
  for (const area of [...view.battles, ...(move?.met ?? [])]) guarded.delete(area);
  const mayCross = crossingsOf(components, squadron.ships, move?.route ?? []);
  const direct = routesFrom(components, start, mayCross, points);
  const quiet =
    guarded.size === 0
      ? direct
      : routesFrom(
          components,
          start,
          (from, to, paid) => (from === start || !guarded.has(from)) && mayCross(from, to, paid),
          points,
        );
  const closure = closures(
    components,
    view,
    side,
    { ...forces, squadrons: forces.squadrons.filter((it) => it !== squadron) },
    squadron.ships,
  );
  return [...direct.keys()].map((area) => {
    const routes = quiet.has(area) ? quiet : direct;
    const route = routeTo(routes, area);
    const searches = route.filter((it) => guarded.has(it));
    const certain =
      !move && view.options.weather ? 1 : searches[0] === undefined ? route.length : route.indexOf(searches[0]) + 1;
    const steps = route.slice(1, certain).map((to): Action => ({ type: 'move', player, area: to }));
    return {
      area,
      cost: Math.floor(must(routes.get(area)).cost / pointWeight(components)),
      route,
      searches,
      ports: components
        .portsOn(area)
        .filter((port) => !closure(port))
        .map(({ id }) => id),
      actions: move ? steps : [{ type: 'sail', player, squadron: squadronId }, ...steps],
    };
  });
}
