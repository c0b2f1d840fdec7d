import { InvalidDataError } from '@age-of-sail/core';
import { must, quoted, routeTo } from '@age-of-sail/core/authoring';
import { seniorRating } from '../forces/command.js';
import { sailFault } from '../movement/orders.js';
import { closures } from '../movement/ports.js';
import { crossingsOf, pointWeight, routesFrom } from '../movement/routes.js';
import { sideOfNation } from '../nations.js';
import { defaultPack } from '../pack/index.js';
import type { Pack } from '../pack/schema.js';
import type { Action, View } from '../types.js';
import { boxFor, fromView, ownOf, questionOf } from './own.js';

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
export function reachableAreas(view: View, squadronId: string, pack: Pack = defaultPack): readonly Reach[] {
  return fromView(view, () => {
    const box = boxFor(view, pack);
    const { player, side, forces } = ownOf(view);
    if (!box.has('marker', squadronId) || sideOfNation(box.marker(squadronId).nation) !== side)
      throw new InvalidDataError({
        path: 'squadron',
        message: `is ${quoted(squadronId)}, which is not one of your markers`,
      });
    const squadron = forces.squadrons.find(({ id }) => id === squadronId);
    const move = view.move?.squadron === squadronId ? view.move : null;
    const start = move ? squadron?.area : squadron?.port && !sailFault(squadron) && box.port(squadron.port).area;
    const hasEnded =
      move !== null && (move.bound !== null || ['station', 'wear', 'combine'].includes(questionOf(view) ?? ''));
    if (!squadron || !start || hasEnded) return [];
    const points = move?.pointsLeft ?? seniorRating(box, squadron.ships);
    const guarded = new Set(view.markers.flatMap((marker) => (marker.side !== side && marker.area ? marker.area : [])));
    for (const area of [...view.battles, ...(move?.met ?? [])]) guarded.delete(area);
    const mayCross = crossingsOf(box, squadron.ships, move?.route ?? []);
    const direct = routesFrom(box, start, mayCross, points);
    const quiet =
      guarded.size === 0
        ? direct
        : routesFrom(
            box,
            start,
            (from, to, paid) => (from === start || !guarded.has(from)) && mayCross(from, to, paid),
            points,
          );
    const closure = closures(
      box,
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
        cost: Math.floor(must(routes.get(area)).cost / pointWeight(box)),
        route,
        searches,
        ports: box
          .portsOn(area)
          .filter((port) => !closure(port))
          .map(({ id }) => id),
        actions: move ? steps : [{ type: 'sail', player, squadron: squadronId }, ...steps],
      };
    });
  });
}
