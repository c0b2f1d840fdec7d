// The moves that the host makes itself: the computer's, and those that seats have left orders for.
import { jsonCopy } from '../data/json.js';
import type { BaseAction } from '../engine.js';
import { must } from '../errors.js';
import type { AnyAsking } from '../runtime/loose.js';
import { questionsIn } from '../runtime/recorder.js';
import { searchAction } from '../search/search.js';
import { firstMatch, orderFor, queueFor } from './orders.js';
import type { Play } from './play.js';
import type { HostSettings, NoteId } from './types.js';

type Search = NonNullable<HostSettings['search']>;

/** With nobody left to ask, a game could go on for ever. After this many moves that a spectator sees, it waits for the next call. */
const MOST_MOVES = 1000;
/** Pauses go by what a spectator sees too, or their length would count secret picks. */
const PAUSE_EVERY = 5;

/** The computer's seed counts only what the seat has seen, so twin games get the same. */
const seedFor = (play: Play, seat: string): string => `${play.head.secret}/${seat}/${play.onlooker(seat).version}`;

function suggestion(play: Play, seat: string): BaseAction {
  const { engine, state } = play;
  return engine.suggestAction(engine.viewFor(state, seat), engine.legalActions(state, seat), seedFor(play, seat));
}

function takeByOrder(play: Play, { player: seat, kind }: AnyAsking, id: NoteId, action: BaseAction): void {
  const { engine, state } = play;
  play.onlooker(seat).orderedKind = kind;
  // Its sentence may need more than its own fields, and the view of this moment is not kept.
  const { params } = engine.actionMessage(engine.viewFor(state, seat), action);
  const extras = Object.entries(params).filter(([name]) => !Object.hasOwn(action, name));
  const note = {
    to: seat,
    id,
    seat,
    action,
    ...(extras.length > 0 && { extras: jsonCopy(Object.fromEntries(extras)) }),
  };
  play.take(action, engine.applyAction(state, action), note);
}

/** Makes the next move of a queue that waits for this question, or stops the queue. Says whether there was one. */
function followQueue(play: Play, decision: AnyAsking): boolean {
  const { player: seat, kind } = decision;
  const onlooker = play.onlooker(seat);
  const queue = queueFor(onlooker, kind);
  if (!queue) return false;
  const { action } = must(queue.moves[0]);
  const isOffered = play.engine.checkAction(play.state, action) === null;
  const moves = isOffered ? queue.moves.slice(1) : [];
  const rest = moves.length > 0 ? [{ ...queue, moves }] : [];
  onlooker.orders = onlooker.orders.flatMap((order) => (order === queue ? rest : order));
  if (isOffered) takeByOrder(play, decision, 'queueMoved', action);
  else play.note({ to: seat, id: 'queueBlocked', seat, action });
  return true;
}

function followOrder(play: Play, decision: AnyAsking): boolean {
  const { engine, state } = play;
  const { player: seat, kind } = decision;
  const onlooker = play.onlooker(seat);
  const order = orderFor(engine, state, onlooker, kind);
  if (!order) return false;
  const fixed = order.type === 'answer' && firstMatch(order.answers, engine.legalActions(state, seat), onlooker.events);
  if (fixed) takeByOrder(play, decision, 'orderAnswered', fixed);
  else {
    const id = order.type === 'answer' ? 'answerNotOffered' : 'computerAnswered';
    takeByOrder(play, decision, id, suggestion(play, seat));
  }
  return true;
}

/** Makes one move, if there is any that the host can. */
async function answer(play: Play, search: Search): Promise<boolean> {
  const { engine, state, head } = play;
  for (const decision of questionsIn(engine, state)) {
    const { player: seat } = decision;
    if (head.computer.includes(seat)) {
      const isSearched = head.opponent === 'search' && engine.legalActions(state, seat).length > 1;
      const action = isSearched
        ? await search(engine, state, seat, { seed: seedFor(play, seat) })
        : suggestion(play, seat);
      play.take(action, engine.applyAction(state, action));
      return true;
    }
    if (followQueue(play, decision) || followOrder(play, decision)) return true;
  }
  return false;
}

/** Plays on until only people have anything to decide. */
export async function playOn(play: Play, { search = searchAction, pause }: HostSettings): Promise<void> {
  const spectators = play.onlooker(null);
  const last = spectators.version + MOST_MOVES;
  let paused = spectators.version;
  while (spectators.version < last && (await answer(play, search))) {
    if (spectators.version < paused + PAUSE_EVERY) continue;
    paused = spectators.version;
    await pause?.();
  }
}
