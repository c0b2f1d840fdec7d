// Steering a block toward where it is wanted.
import { bestOf, ofType } from '@age-of-sail/core/authoring';
import type { Mover } from '../blocks/blocks.js';
import { NO_WAY } from '../map/chart.js';
import { chartOf, hexAt } from '../map/places.js';
import type { Place } from '../pieces.js';
import type { Order } from '../types.js';
import { type Mind, waypointsTo } from './appraisal.js';

/** The next step toward a place. When none leads there, the block stops as soon as the rules allow. */
export function steer(mind: Mind, block: Mover, target: Place): Order | undefined {
  const chart = chartOf(mind);
  const here = hexAt(mind, block.place);
  const there = hexAt(mind, target);
  const declare = (to: string): Order | undefined => ofType(mind.legal, 'declare').find((action) => action.to === to);
  const [halt] = ofType(mind.legal, 'halt');
  if (here === there) {
    const way = target.kind === 'zone' ? target.station : target.kind;
    const arrival = declare(way === 'offStation' ? 'loose' : way) ?? halt;
    if (arrival) return arrival;
  }
  if (block.place.kind !== 'sea') return declare('sea') ?? halt ?? declare('inshore') ?? declare('loose');
  const winds = mind.state.activation?.kind === 'wind' ? mind.state.winds : null;
  const costs = chart.costsTo(block.move.goal?.hexes ?? waypointsTo(mind, here, there), winds);
  const toGo = (hex: string): number => costs[chart.at(hex).index] ?? NO_WAY;
  const stepCost = (hex: string): number => {
    const link = here.links.find(({ to }) => to.id === hex);
    return link ? chart.cost(here, link, winds) : 0;
  };
  const step = bestOf(ofType(mind.legal, 'sail'), ({ hex }) => -toGo(hex) - stepCost(hex) * 1.01);
  if (step && toGo(step.hex) < toGo(here.id)) return step;
  return halt ?? declare('inshore') ?? step;
}
