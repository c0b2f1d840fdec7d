// What an onlooker is given. Stored events and notes are put into words here, and nowhere else.
import { copyOf, deepFreeze } from '../data/json.js';
import type { BaseView, Engine } from '../engine.js';
import { must } from '../errors.js';
import { linkAfter } from '../match/history.js';
import { linesAt } from '../match/log.js';
import { recorderOf } from '../runtime/recorder.js';
import { sharedView } from '../runtime/views.js';
import { withReasons } from '../text/reasons.js';
import type { Wording } from '../text/wording.js';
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

/** Without this, Node's console would show the view as `[Getter]`. */
const INSPECT = Symbol.for('nodejs.util.inspect.custom');

/** Under this a look gives its own JSON. */
const JSON_TEXT = Symbol();

/** What `JSON.stringify` gives for a look, but faster, since the view need not be copied first. */
export const lookToJson = (look: Look): string => Reflect.get(look, JSON_TEXT)?.() ?? JSON.stringify(look);

/**
 * Most looks are only written as JSON, so the view is copied from the state's parts when it is first read. In all else
 * a look behaves as the plain object that it seems.
 */
function withOwnView(shared: BaseView, rest: Omit<Look, 'view'>): Look {
  let view = shared;
  const look = {
    get view(): BaseView {
      if (view === shared) view = copyOf(shared);
      return view;
    },
    set view(given: BaseView) {
      view = given;
    },
    ...rest,
  };
  const fieldOf = (name: string): unknown => (name === 'view' ? view : Reflect.get(look, name));
  // Only the text leaves here. A `toJSON` would hand the state's own parts to a caller's replacer.
  const text = (): string => JSON.stringify(Object.fromEntries(Object.keys(look).map((name) => [name, fieldOf(name)])));
  return Object.defineProperties(look, { [JSON_TEXT]: { value: text }, [INSPECT]: { value: () => ({ ...look }) } });
}

/** An onlooker's look at a game, with the log of some steps. */
export function lookOf(play: Play, seat: string | null, steps: readonly StoredStep[]): Look {
  const { engine, state } = play;
  const onlooker = play.onlooker(seat);
  const place = play.onlookers.indexOf(onlooker);
  const { version, events, undoable, orders } = onlooker;
  const { rules, positionOf } = recorderOf(engine);
  const seen = sharedView(rules, positionOf(state), seat);
  const words = hostWording(engine, seen);
  // The state's own events would vanish at the other side's first secret pick.
  const view = { ...seen, events: withReasons(events, words) };
  return withOwnView(view, {
    legal: seat === null ? [] : engine.legalActions(state, seat),
    version,
    // Its events are shared with what the host remembers.
    log: steps.flatMap((step) => deepFreeze(linesOf(engine, words, view, step, place))),
    cursor: version,
    canUndo: undoable.length > 0 && mayRethink(play, onlooker),
    orders: copyOf(orders),
  });
}
