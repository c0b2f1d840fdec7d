// Whole moves, for a table that lets a player point at where a block should end.

import { cheapestRoutes, must, parseShape, routeTo } from '@age-of-sail/core/authoring';
import { isMoving, type Mover } from '../../model/blocks.js';
import { blockSchema, type Place } from '../../model/pieces.js';
import { atSea, inPort, offPort } from '../../model/places.js';
import type { Pack } from '../../pack/schema.js';
import { chartOf, hexAt } from '../../pack/waters.js';
import type { Action } from '../../rules/index.js';
import { type MoveContext, pointsAtSea, windsOf } from '../../rules/movement/destinations.js';
import { afterDeclaring, afterSailing, type Step, stepsOf } from '../../rules/movement/steps.js';
import type { View } from '../schema.js';
import type { Scope } from './scope.js';

/** One place where the moving block can end its move, and the cheapest way there. */
export interface Route {
  /** Where it ends. */
  readonly to: Place;
  /** The hex in which it ends, or from which it enters a track. */
  readonly hex: string;
  /** The movement points that it takes, or the hexes of a bonus move. */
  readonly cost: number;
  /** The hexes entered, in order. */
  readonly path: readonly string[];
  /** The steps, to be applied one by one for as long as each is legal: a search or a battle may interrupt them. */
  readonly actions: readonly Action[];
}

/** What a view's seat knows for moving its blocks. */
const moveContextIn = (view: View, pack: Pack): MoveContext => ({
  state: view,
  pack,
  kind: view.activation?.kind ?? 'wind',
  own: view.blocks,
  intelligence: view.intelligence,
});

/** The ways to end the move in the block's present hex. */
function endings(
  context: MoveContext,
  block: Mover,
  cost: number,
  path: readonly string[],
  before: readonly Step[],
): Route[] {
  const { id: hex, port, exit } = hexAt(context, block.place);
  const route = (to: Place, ...last: Step[]): Route => ({ to, hex, cost, path, actions: [...before, ...last] });
  if (exit) return [route({ kind: 'track', track: exit, box: context.pack.tracks[exit].entry[block.side] })];
  // With no points left in open water the move ends by itself.
  if (block.move.left === 0 && !port) return [route(block.place)];
  return stepsOf(context, block).flatMap((step) => {
    if (step.type === 'halt') return route(block.place, step);
    if (step.type !== 'declare' || step.to === 'sea') return [];
    const ending = route(step.to === 'port' ? inPort(must(port)) : offPort(must(port), step.to), step);
    return { ...ending, cost: cost + block.move.left - afterDeclaring(context, block, step.to).move.left };
  });
}

function routesFor(context: MoveContext, block: Mover): Route[] {
  const chart = chartOf(context);
  const start = hexAt(context, block.place);
  const routes = endings(context, block, 0, [], []);
  const departure = stepsOf(context, block).filter((step) => step.type === 'declare' && step.to === 'sea');
  if (block.place.kind !== 'sea' && departure.length === 0) return routes;
  const afloat =
    block.place.kind === 'sea' ? block : { ...block, ...afterDeclaring(context, block, 'sea'), place: atSea(start.id) };
  const toll = block.move.left - pointsAtSea(context, block, block.move);
  const at = (id: string, spent: number): Mover =>
    id === start.id ? afloat : { ...afloat, ...afterSailing(afloat, id, spent), place: atSea(id) };
  const ways = cheapestRoutes([start.id], (id, spent) => {
    const from = chart.at(id);
    const steps = from.exit ? [] : stepsOf(context, at(id, spent));
    return from.links
      .filter(({ to }) => steps.some((step) => step.type === 'sail' && step.hex === to.id))
      .map((link) => [link.to.id, chart.cost(from, link, windsOf(context))] as const);
  });
  for (const [id, { cost }] of ways) {
    const path = routeTo(ways, id).slice(1);
    const steps = [...departure, ...path.map((hex): Step => ({ type: 'sail', player: block.side, hex }))];
    const found = steps.length > 0 ? endings(context, at(id, cost), toll + cost, path, steps) : [];
    routes.push(...(id === start.id ? found.filter(({ to }) => to.kind === 'sea') : found));
  }
  return routes;
}

/** Every place where the seat's moving block can end its move; none unless the seat is being asked to move one. */
export function routesOf({ view, pack }: Scope): readonly Route[] {
  const block = view.blocks.find(isMoving);
  if (!block || !view.pending.some(({ kind }) => kind === 'move')) return [];
  parseShape(blockSchema, block, `view.blocks[${view.blocks.indexOf(block)}]`);
  return routesFor(moveContextIn(view, pack), block);
}
