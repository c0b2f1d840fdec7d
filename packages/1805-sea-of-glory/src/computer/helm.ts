// Steering a block toward where it is wanted.

import { bestOf, ofType } from '@age-of-sail/core/authoring';
import type { Mover } from '../model/blocks.js';
import type { Place } from '../model/pieces.js';
import { NO_WAY } from '../pack/chart.js';
import { hexAt } from '../pack/waters.js';
import type { Action } from '../rules/builders.js';
import { type Situation, waypointsTo } from './situation.js';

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
  const winds = situation.state.activation?.kind === 'wind' ? situation.state.winds : null;
  const costs = chart.costsTo(block.move.goal?.hexes ?? waypointsTo(situation, here, there), winds);
  const toGo = (hex: string): number => costs[chart.at(hex).index] ?? NO_WAY;
  const stepCost = (hex: string): number => {
    const link = here.links.find(({ to }) => to.id === hex);
    return link ? chart.cost(here, link, winds) : 0;
  };
  const step = bestOf(ofType(situation.legal, 'sail'), ({ hex }) => -toGo(hex) - stepCost(hex) * 1.01);
  if (step && toGo(step.hex) < toGo(here.id)) return step;
  return halt ?? declare('inshore') ?? step;
}
