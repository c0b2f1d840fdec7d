// What an onlooker is given. Stored events and notes are put into words here, and nowhere else.
import { copyOf, deepFreeze } from '../data/json.js';
import type { BaseState, BaseView, Engine } from '../engine.js';
import { must } from '../errors.js';
import { linkAfter } from '../match/history.js';
import { linesAt } from '../match/log.js';
import { recorderOf } from '../runtime/recorder.js';
import { sharedView } from '../runtime/views.js';
import { withReasons } from '../text/reasons.js';
import type { Wording } from '../text/wording.js';
import { lazyLook, type Told } from './lazy-look.js';
import { hostWording } from './messages.js';
import type { Play } from './play.js';
import { mayRethink } from './requests.js';
import type { Note, StoredStep } from './stored.js';
import type { HostLogEntry, Look } from './types.js';

function noteLine(words: Wording, { to: _to, extras, ...note }: Note, turn: number): Omit<HostLogEntry, 'cursor'> {
  const { seat, action } = note;
  const id = `host.note.${note.id}`;
  const answer = action && { id: `action.${action.type}`, params: { ...extras, ...action } };
  const params = copyOf({ seat, ...(answer && { answer }) });
  return { turn, text: words.say(id, params), event: { type: 'hostNote', rule: 'host', ...copyOf(note) }, id, params };
}

function linesOf(
  engine: Engine,
  words: Wording,
  view: BaseView,
  { action, happening, notes = [], versions }: StoredStep,
  place: number,
): HostLogEntry[] {
  const stamp = { cursor: must(versions[place]) };
  return [
    ...notes.filter(({ to }) => to === view.player).map((note) => noteLine(words, note, happening.turn)),
    ...linesAt(engine, view, linkAfter(null, action, happening)),
  ].map((line) => Object.assign(line, stamp));
}

function toldOf(play: Play, seat: string | null, steps: readonly StoredStep[]): Told {
  const { engine, state } = play;
  const onlooker = play.onlooker(seat);
  const place = play.onlookers.indexOf(onlooker);
  const { rules, positionOf } = recorderOf(engine);
  const seen = sharedView(rules, positionOf(state), seat);
  const words = hostWording(engine, seen);
  // The state's own events would vanish at the other side's first secret pick.
  const view = { ...seen, events: withReasons(onlooker.events, words) };
  // Its events are shared with what the host remembers.
  return { view, log: deepFreeze(steps.flatMap((step) => linesOf(engine, words, view, step, place))), texts: {} };
}

/** The answer to a seat's request, by the last step that it logs. That seat's watch is about to ask for the same. */
const answers = new WeakMap<StoredStep, Told & { readonly state: BaseState; readonly count: number }>();

/** An onlooker's look at a game, with the log of some steps. */
export function lookOf(play: Play, seat: string | null, steps: readonly StoredStep[]): Look {
  const { engine, state } = play;
  const { version, undoable, orders } = play.onlooker(seat);
  const last = steps.at(-1);
  const known = last && answers.get(last);
  const isKnown = known?.state === state && known.view.player === seat && known.count === steps.length;
  const told = isKnown ? known : toldOf(play, seat, steps);
  if (last && isKnown) answers.delete(last);
  else if (last && play.isChanged) answers.set(last, { ...told, state, count: steps.length });
  return lazyLook(told, {
    legal: seat === null ? [] : engine.legalActions(state, seat),
    version,
    cursor: version,
    canUndo: undoable.length > 0 && mayRethink(play, play.onlooker(seat)),
    orders: copyOf(orders),
  });
}
