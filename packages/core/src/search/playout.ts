// Playing on from a sample. Nothing here leaves the search, so nothing is copied, frozen or put into words.

import type { Random } from '../dice/random.js';
import type { BaseAction } from '../engine.js';
import { must } from '../errors.js';
import { isReferee, suggestedVenue } from '../referee/seat.js';
import { workOutOffers } from '../runtime/legality.js';
import type { AnyTypes, Position, Runtime } from '../runtime/loose.js';
import { advance } from '../runtime/sequence.js';
import { bareView } from '../runtime/views.js';
import { diceByLabel } from './luck.js';
import type { Plan, Policy, SearchRules } from './plans.js';
import { resultFor } from './scores.js';

/** Some scenarios have no last turn. */
const MOST_STEPS = 20_000;
/** How much the margin adds to a win or takes from a loss, so that a side that is sure of either still plays well. */
const MARGIN = 0.2;

function choice(rules: Runtime, now: Position, player: string, policy: Policy<AnyTypes>, random: Random): BaseAction {
  const legal = workOutOffers(rules, now, player);
  if (legal.length === 1 || isReferee(now.state, player)) return random.pick(legal);
  const view = bareView(rules, now, player);
  return suggestedVenue(view, legal) ?? policy(view, legal, now.pack, random);
}

/** What one playout of a plan is worth to its seat. The other side plays as the quick player does. */
export function playout(
  rules: Runtime,
  search: SearchRules<AnyTypes>,
  start: Position,
  { action, follow = rules.suggest }: Plan<AnyTypes>,
  random: Random,
): number {
  const seat = action.player;
  const dice = search.sharesLuck ? diceByLabel(random) : undefined;
  let now = advance(rules, start, action, dice);
  for (
    let steps = 1;
    steps < MOST_STEPS && !now.state.outcome && !search.isFarEnough(start, now, steps, seat);
    steps++
  ) {
    const { player } = must(now.pending[0]);
    now = advance(rules, now, choice(rules, now, player, player === seat ? follow : rules.suggest, random), dice);
  }
  const prospects = search.appraise(now, seat);
  const { outcome } = now.state;
  if (!outcome) return prospects;
  const result = resultFor(outcome.winner, seat);
  return result + MARGIN * (prospects + result - 1);
}
