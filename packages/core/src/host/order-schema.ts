// Standing orders as a seat gives them.
import * as z from 'zod';
import { checkLimits, jsonCopy } from '../data/json.js';
import { checkSense, type Path, type Report } from '../data/report.js';
import { parseShape } from '../data/validate.js';
import type { Engine } from '../engine.js';
import { listOf, quoted } from '../english.js';
import type { AnswerPattern, StandingOrder } from '../standing-orders.js';
import { isSameAs } from './orders.js';

const LARGEST_ORDERS = 50_000;

const name = z.string().min(1).max(100);
const names = z.array(name).max(100);
const term = { id: name.optional(), lastTurn: z.int().min(1).optional(), stopOn: names.optional() };
const scope = { ...term, kinds: names.min(1), when: name.optional(), after: names.optional() };
const pattern = z.object({ type: name }).catchall(z.json());
const move = z.strictObject({ kind: name, action: pattern.extend({ player: name }) });

/** The shape of a seat's standing orders. */
export const ordersSchema: z.ZodType<readonly StandingOrder[]> = z
  .array(
    z.discriminatedUnion('type', [
      z.strictObject({ type: z.literal('answer'), ...scope, answers: z.array(pattern).min(1).max(20) }),
      z.strictObject({ type: z.literal('computer'), ...scope }),
      z.strictObject({ type: z.literal('queue'), ...term, moves: z.array(move).min(1).max(500) }),
    ]),
  )
  .max(100);

/** Orders of the right shape and size, as a copy. */
export function parseOrders(given: unknown): readonly StandingOrder[] {
  checkLimits(given, 'orders', LARGEST_ORDERS);
  return jsonCopy(parseShape(ordersSchema, given, 'orders'));
}

/** Reports a type, a field or a value that a union of actions or events does not have. */
function reportStrangers(schema: z.ZodType, given: AnswerPattern, path: Path, report: Report): void {
  for (const issue of schema.safeParse(given).error?.issues ?? []) {
    const [field] = issue.path;
    if (field === 'type') report(path, `the game has no type ${quoted(given.type)}`);
    else if (issue.code === 'unrecognized_keys' && field === undefined) {
      report(path, `${quoted(given.type)} has no field ${quoted(issue.keys[0])}`);
    } else if (typeof field === 'string' && Object.hasOwn(given, field) && !isSameAs(given[field])) {
      // It would match no offer, and so leave every answer to the computer.
      report([...path, ...issue.path], issue.message);
    }
  }
}

function checkOrder(engine: Engine, seat: string, order: StandingOrder, index: number, report: Report): void {
  const checkKind = (kind: string, path: Path): void => {
    if (!engine.decisionKinds.includes(kind)) report(path, `${quoted(kind)} is not one of the game's decisionKinds`);
  };
  for (const [place, type] of order.stopOn?.entries() ?? []) {
    reportStrangers(engine.eventSchema, { type }, [index, 'stopOn', place], report);
  }
  if (order.type === 'queue') {
    for (const [place, { kind, action }] of order.moves.entries()) {
      checkKind(kind, [index, 'moves', place, 'kind']);
      const path = [index, 'moves', place, 'action'];
      if (action.player !== seat) report([...path, 'player'], `must be ${seat}`);
      else if (!engine.actionSchema.safeParse(action).success) report(path, 'is not an action of this game');
    }
    return;
  }
  for (const field of ['kinds', 'after'] as const) {
    for (const [place, kind] of order[field]?.entries() ?? []) checkKind(kind, [index, field, place]);
  }
  const { conditions } = engine.standingOrders;
  if (order.when !== undefined && !conditions.includes(order.when)) {
    report([index, 'when'], `${quoted(order.when)} is not a condition; the game has ${listOf(conditions) || 'none'}`);
  }
  for (const [place, answer] of order.type === 'answer' ? order.answers.entries() : []) {
    reportStrangers(engine.actionSchema, answer, [index, 'answers', place], report);
  }
}

/** Checks orders against their game, and gives a queue the term that it has left out. */
export function admitOrders(
  engine: Engine,
  seat: string,
  turn: number,
  orders: readonly StandingOrder[],
): readonly StandingOrder[] {
  checkSense('orders', (report) => {
    const firstQueue = orders.findIndex(({ type }) => type === 'queue');
    for (const [index, order] of orders.entries()) {
      checkOrder(engine, seat, order, index, report);
      if (order.type === 'queue' && index > firstQueue) report([index], 'is a second queue; a seat has one');
      if ((order.lastTurn ?? turn) < turn) report([index, 'lastTurn'], `is past: this is turn ${turn}`);
    }
  });
  const { alarms } = engine.standingOrders;
  return orders.map((order) =>
    order.type === 'queue' ? { ...order, lastTurn: order.lastTurn ?? turn + 1, stopOn: order.stopOn ?? alarms } : order,
  );
}
