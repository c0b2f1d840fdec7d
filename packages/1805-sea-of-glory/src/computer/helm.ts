// Steering a block toward where it is wanted.

import { bestOf, ofType } from '@age-of-sail/core/authoring';
import type { Mover } from '../model/blocks.js';
import type { Place } from '../model/pieces.js';
import { type Link, NO_WAY, type SeaHex, type Winds } from '../pack/chart.js';
import { hexAt } from '../pack/waters.js';
import type { Action } from '../rules/builders.js';
import { type Situation, waypointsTo } from './situation.js';

const windsIn = ({ state }: Situation): Winds => (state.activation?.kind === 'wind' ? state.winds : null);

/** The best of some ways out of a hex, toward the nearest of some others. */
export function headingFor(
  situation: Situation,
  from: SeaHex,
  waypoints: readonly string[],
  links: readonly Link[],
): Link | undefined {
  const { chart } = situation;
  const winds = windsIn(situation);
  const costs = chart.costsTo(waypoints, winds);
  return bestOf(links, (link) => -(costs[link.to.index] ?? NO_WAY) - chart.cost(from, link, winds) * 1.01);
}

/** The next step toward a place. When none leads there, the block stops as soon as the rules allow. */
export function steer(situation: Situation, block: Mover, target: Place): Action | undefined {
  const { chart } = situation;
  const here = hexAt(situation, block.place);
  const there = hexAt(situation, target);
  const declare = (to: string): Action | undefined =>
    ofType(situation.legal, 'declare').find((action) => action.to === to);
  const [halt] = ofType(situation.legal, 'halt');
  if (here === there) {
    const way = target.kind === 'zone' ? target.station : target.kind;
    const arrival = declare(way === 'offStation' ? 'loose' : way) ?? halt;
    if (arrival) return arrival;
  }
  if (block.place.kind !== 'sea') return declare('sea') ?? halt ?? declare('inshore') ?? declare('loose');
  const waypoints = block.move.goal?.hexes ?? waypointsTo(situation, here, there);
  const steps = ofType(situation.legal, 'sail');
  const open = steps.flatMap(({ hex }) => here.links.find(({ to }) => to.id === hex) ?? []);
  const link = headingFor(situation, here, waypoints, open);
  const step = steps.find(({ hex }) => hex === link?.to.id);
  const costs = chart.costsTo(waypoints, windsIn(situation));
  if (link && (costs[link.to.index] ?? NO_WAY) < (costs[here.index] ?? NO_WAY)) return step;
  return halt ?? declare('inshore') ?? step;
}
