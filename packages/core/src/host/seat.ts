import * as z from 'zod';
import { checkFunction } from '../arguments.js';
import { sizeOf } from '../data/json.js';
import { parseShape } from '../data/validate.js';
import type { Engine } from '../engine.js';
import { listOf, quoted } from '../english.js';
import { IllegalActionError, InvalidDataError, must, type Refusal } from '../errors.js';
import { missingChoices } from '../offers/missing.js';
import { follow } from './follow.js';
import { type Games, inPrivate } from './games.js';
import { stateWithout } from './history.js';
import { disclosedRecord, oddsAt, typesSchema, viewAt } from './inquiries.js';
import { lookOf } from './look.js';
import { hostRefusal } from './messages.js';
import { judgeMove, LARGEST_MOVE, notAMove } from './moves.js';
import { admitOrders, parseOrders } from './order-schema.js';
import type { Play } from './play.js';
import { admitRequest, admitRethink, guardSchema, lookSchema } from './requests.js';
import type { Guard, HostSeat, Look, WatchOptions } from './types.js';

const sendSchema = guardSchema.extend({ actions: z.unknown().optional() });
const watchSchema = lookSchema.extend({ onError: z.custom((given) => typeof given === 'function').optional() });
const looseGuardSchema = guardSchema.partial();

function move(play: Play, seat: string, actions: unknown): void {
  const verdict = judgeMove(play.engine, play.state, seat, actions);
  if (verdict.status === 'refused') throw new IllegalActionError(verdict.refusal);
  play.onlooker(seat).orderedKind = null;
  for (const { action, state } of verdict.steps) play.take(action, state);
}

async function undo(games: Games, id: string, play: Play, seat: string): Promise<void> {
  const onlooker = play.onlooker(seat);
  const count = onlooker.undoable.pop();
  if (count === undefined) throw new IllegalActionError(hostRefusal(play.engine, 'CANNOT_UNDO'));
  admitRethink(play, onlooker);
  const steps = await games.stepsFrom(id, play, play.head.checkpoint.revision);
  try {
    const { state, taken } = stateWithout(play.engine, steps, { seat, count });
    play.takeBack(seat, taken, state);
  } catch (error) {
    // A rule has been corrected since, and the earlier state can no longer be reached.
    throw error instanceof InvalidDataError ? new IllegalActionError(hostRefusal(play.engine, 'CANNOT_UNDO')) : error;
  }
  onlooker.orderedKind = null;
  if (!onlooker.orders.some(({ type }) => type === 'queue')) return;
  onlooker.orders = onlooker.orders.filter(({ type }) => type !== 'queue');
  play.note({ to: seat, id: 'queueStopped', seat });
}

/** The door for one seat of one game, or for its spectators. */
export function seatOf(games: Games, id: string, seat: string | null): HostSeat {
  /** The game after some work on it. */
  const change = (work?: (play: Play) => unknown): Promise<Play> =>
    games.change(id, seat, (opened) => {
      const { players } = opened.head;
      if (seat === null || players.includes(seat)) return work?.(opened);
      const message = `${quoted(seat)} is not a seat; they are ${listOf(players)}, and null for a spectator`;
      throw new InvalidDataError({ path: 'seat', message });
    });

  async function lookAt(play: Play, since: number | undefined): Promise<Look> {
    const cursor = since ?? must(play.head.onlookers.find((it) => it.seat === seat)).version;
    return lookOf(play, seat, await games.stepsSince(id, play, seat, cursor));
  }

  /** Throws a refusal in the language of the game's engine. */
  async function refuse(refusalOf: (engine: Engine) => Refusal): Promise<never> {
    throw new IllegalActionError(refusalOf((await change()).engine));
  }

  /** Carries out a seat's request, unless it has been already. */
  async function request(
    guard: Partial<Guard>,
    asked: unknown,
    work: (play: Play, seat: string) => unknown,
  ): Promise<Look> {
    if (seat === null) return refuse((engine) => hostRefusal(engine, 'SPECTATOR'));
    const play = await change((opened) => admitRequest(opened, seat, guard, asked) && work(opened, seat));
    return lookAt(play, guard.since ?? guard.version);
  }

  return {
    async look(options = {}) {
      const { since = 0 } = parseShape(lookSchema, options, 'options');
      return lookAt(await change(), since);
    },
    async send(given) {
      if (sizeOf(given?.actions, LARGEST_MOVE) > LARGEST_MOVE) return refuse(notAMove);
      const { actions, ...guard } = parseShape(sendSchema, given, 'request');
      return request(guard, { actions }, (play, player) => move(play, player, actions));
    },
    undo: async (guard = {}) =>
      request(parseShape(looseGuardSchema, guard, 'request'), 'undo', (play, player) => undo(games, id, play, player)),
    concede: async (guard = {}) =>
      request(parseShape(looseGuardSchema, guard, 'request'), 'concede', (play, player) =>
        play.take({ type: 'concede', player }, play.engine.concede(play.state, player)),
      ),
    async setOrders(given, guard = {}) {
      const orders = parseOrders(given);
      return request(parseShape(looseGuardSchema, guard, 'request'), { orders }, (play, player) => {
        const onlooker = play.onlooker(player);
        // He can always take the game back into his own hands.
        if (orders.length > 0 || onlooker.orders.length === 0) admitRethink(play, onlooker);
        onlooker.orders = admitOrders(play.engine, player, play.state.turn, orders);
      });
    },
    async missingChoices(given) {
      const types = parseShape(typesSchema, given, 'types');
      const { engine, state } = await change();
      return seat === null ? [] : inPrivate(id, () => missingChoices(engine, state, seat, types));
    },
    odds: async (action) => oddsAt(id, await change(), seat, action),
    viewAt: async (cursor) => viewAt(games, id, await change(), seat, cursor),
    record: async () => disclosedRecord(games, id, await change(), seat),
    watch(listener, options = {}) {
      checkFunction(listener, 'listener');
      const { since = 0, onError = games.settings.onError } = parseShape(watchSchema, options, 'options');
      let last: Look | undefined;
      // The store tells of every write, secret picks included, so only a rise in his version is passed on.
      const catchUp = async (isWanted: () => boolean): Promise<void> => {
        const play = await change();
        if (play.onlooker(seat).version === last?.version) return;
        last = await lookAt(play, last?.cursor ?? since);
        if (isWanted()) await listener(last);
      };
      return follow(games.settings.store, id, catchUp, onError as WatchOptions['onError']);
    },
  };
}
