// Sequential halving with common random numbers: every plan still in the running plays the same samples.

import { must } from '../errors.js';
import { sumBy } from '../lists.js';
import { average } from './scores.js';

/** A choice among some plans. */
export interface Contest<Plan> {
  /** The first is the favourite, which is never dropped. */
  readonly plans: readonly Plan[];
  /** The most playouts in all. */
  readonly playouts: number;
  /** By how many standard errors another must lead the favourite. */
  readonly caution: number;
  /** Whether it would make no difference which of these won. */
  areAlike(plans: readonly Plan[]): boolean;
  /** Draws the sample of that number, and gives what a plan is worth on it. */
  trial(number: number): (plan: Plan) => number;
}

function standardError(values: readonly number[]): number {
  const middle = average(values);
  return Math.sqrt(sumBy(values, (value) => (value - middle) ** 2) / Math.max(1, values.length - 1) / values.length);
}

/** The plan that does best. */
export function winnerOf<Plan>({ plans, playouts, caution, areAlike, trial }: Contest<Plan>): Plan {
  const favourite = must(plans[0], 'A plan');
  let rivals = plans.slice(1, playouts).map((plan) => ({ plan, leads: [] as number[] }));
  let [left, samples] = [playouts, 0];
  while (rivals.length > 0) {
    if (areAlike([favourite, ...rivals.map(({ plan }) => plan)])) return favourite;
    const [field, rounds] = [rivals.length + 1, Math.ceil(Math.log2(rivals.length)) + 1];
    const count = Math.max(Math.floor(left / rounds / field), Math.min(1, Math.floor(left / field)));
    for (const last = samples + count; samples < last; samples++) {
      const worthOf = trial(samples);
      const par = worthOf(favourite);
      for (const { plan, leads } of rivals) leads.push(worthOf(plan) - par);
    }
    left -= count * field;
    rivals.sort((a, b) => average(b.leads) - average(a.leads));
    const { plan, leads } = must(rivals[0]);
    if (rivals.length === 1) return average(leads) > caution * standardError(leads) ? plan : favourite;
    rivals = rivals.slice(0, Math.ceil(rivals.length / 2));
  }
  return favourite;
}
