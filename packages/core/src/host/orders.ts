// Which order answers a question, and with what. Whether one does never depends on a secret: only its answer may.
import { isRecord, sameJson } from '../data/json.js';
import type { BaseAction, BaseEvent, BaseState, Engine } from '../engine.js';
import { recorderOf } from '../runtime/recorder.js';
import { eventsFor } from '../runtime/views.js';
import type { AnswerOrder, AnswerPattern, ComputerOrder, QueueOrder, StandingOrder } from '../standing-orders.js';
import type { Onlooker } from './stored.js';

/** The queue whose next move is for a question of that kind. */
export const queueFor = ({ orders }: Onlooker, kind: string): QueueOrder | undefined =>
  orders.find((order): order is QueueOrder => order.type === 'queue' && order.moves[0]?.kind === kind);

/** The first order that covers a seat's question. It looks at no offer, and at no view but a spectator's. */
export function orderFor(
  engine: Engine,
  state: BaseState,
  { seat, orders, orderedKind }: Onlooker,
  kind: string,
): AnswerOrder | ComputerOrder | undefined {
  const { rules, pack } = recorderOf(engine);
  const holds = (name: string): boolean =>
    seat !== null && !!rules.standingOrders?.conditions?.[name]?.(engine.viewFor(state, null), seat, pack);
  return orders.find(
    (order): order is AnswerOrder | ComputerOrder =>
      order.type !== 'queue' &&
      order.kinds.includes(kind) &&
      (!order.after || order.after.some((earlier) => earlier === orderedKind)) &&
      (order.when === undefined || holds(order.when)),
  );
}

/** Whether a field of a pattern stands for a field of the latest event. */
export const isSameAs = (wanted: unknown): wanted is { readonly sameAs: string } =>
  isRecord(wanted) && typeof wanted.sameAs === 'string';

function resolved(wanted: unknown, events: readonly BaseEvent[]): unknown {
  if (!isSameAs(wanted)) return wanted;
  const field = wanted.sameAs;
  const event = events.findLast((it) => Object.hasOwn(it, field));
  return event ? Reflect.get(event, field) : wanted;
}

/** The first offer that the earliest possible pattern matches. `events` are those that the seat saw last. */
export function firstMatch(
  patterns: readonly AnswerPattern[],
  legal: readonly BaseAction[],
  events: readonly BaseEvent[],
): BaseAction | undefined {
  for (const pattern of patterns) {
    const fields = Object.entries(pattern).map(([name, wanted]) => [name, resolved(wanted, events)] as const);
    const match = legal.find((offer) => fields.every(([name, value]) => sameJson(value, Reflect.get(offer, name))));
    if (match) return match;
  }
  return undefined;
}

/** Whether the action that led to a state has ended an order. */
export function hasEnded({ lastTurn, stopOn }: StandingOrder, { turn, events }: BaseState): boolean {
  if (lastTurn !== undefined && turn > lastTurn) return true;
  return stopOn !== undefined && eventsFor(events, null).some(({ type }) => stopOn.includes(type));
}
