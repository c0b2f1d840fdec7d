// A click's work may be a whole route or an order for many, and the computer may be asked something in the middle of it.
import type { BaseAction, Match, OrderForMany } from 'age-of-sail/core';
import type { HostedGame } from './rules.js';
import { ordersOf } from './scene.js';

/** What is left of that work. */
export interface Errand {
  readonly seat: string;
  readonly actions: readonly BaseAction[];
  /** The order for many that it carries out, if any. */
  readonly order: string | null;
}

/** The order for many with that id, if the seat may give it now. */
export function orderFor(game: HostedGame, match: Match, seat: string, id: string): OrderForMany | undefined {
  const { engine, state } = match;
  const orders = ordersOf(game, engine.viewFor(state, seat), engine.legalActions(state, seat), match.log(seat));
  return orders.find((order) => order.id === id);
}

/** An errand's next action, if that is on offer, and what is left after it. */
export function nextOn(errand: Errand, game: HostedGame, match: Match): { action: BaseAction; rest: Errand } | null {
  const further =
    errand.order !== null && errand.actions.length === 0 ? orderFor(game, match, errand.seat, errand.order) : null;
  const [action, ...actions] = further?.followsOn ? further.actions : errand.actions;
  return action && !match.engine.checkAction(match.state, action) ? { action, rest: { ...errand, actions } } : null;
}

/** Whether somebody else's action has just done something, such as a hit, that may change the player's mind. */
export const isAlarming = ({ seat }: Errand, { player }: BaseAction, { engine, state }: Match): boolean =>
  player !== seat && state.events.some(({ type }) => engine.standingOrders.alarms.includes(type));
