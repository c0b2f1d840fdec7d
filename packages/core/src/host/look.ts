// What an onlooker is given. Stored events and notes are put into words here, and nowhere else.
import { copyOf, isRecord } from '../data/json.js';
import type { BaseAction, BaseState, BaseView, Engine } from '../engine.js';
import { linkAfter } from '../match/history.js';
import { linesAt } from '../match/log.js';
import { sentence } from './messages.js';
import type { Note, Onlooker, StoredStep } from './stored.js';
import type { HostLogEntry, Look } from './types.js';

const spaced = (name: string): string => name.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);

/** An action by its own fields. `describeAction` would need the view of that moment, which is not kept. */
function inBrief({ type, player: _player, ...fields }: BaseAction): string {
  const details = Object.entries(fields).flatMap(([name, value]) => {
    if (value === null || value === false) return [];
    return value === true ? spaced(name) : `${spaced(name)} ${isRecord(value) ? JSON.stringify(value) : value}`;
  });
  return details.length > 0 ? `${spaced(type)} (${details.join(', ')})` : spaced(type);
}

function noteLine({ to: _to, ...note }: Note, turn: number): HostLogEntry {
  const text = sentence(note.id, { seat: note.seat, answer: note.action ? inBrief(note.action) : '' });
  return { turn, text, event: { type: 'hostNote', rule: 'host', ...copyOf(note) } };
}

function linesOf(engine: Engine, view: BaseView, { action, happening, notes = [] }: StoredStep): HostLogEntry[] {
  return [
    ...notes.filter(({ to }) => to === view.player).map((note) => noteLine(note, happening.turn)),
    ...linesAt(engine, view, linkAfter(null, action, happening)),
  ];
}

/** An onlooker's look at a state, with the log of some steps. */
export function lookOf(engine: Engine, state: BaseState, onlooker: Onlooker, steps: readonly StoredStep[]): Look {
  const { seat, version, events, undoable, orders } = onlooker;
  // The state's own events would vanish at the other side's first secret pick.
  const view = { ...engine.viewFor(state, seat), events: copyOf(events) };
  return {
    view,
    legal: seat === null ? [] : engine.legalActions(state, seat),
    version,
    log: steps.flatMap((step) => linesOf(engine, view, step)),
    cursor: version,
    canUndo: undoable.length > 0,
    orders: copyOf(orders),
  };
}
