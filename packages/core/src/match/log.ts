import type { BaseState, Engine } from '../engine.js';
import { applyMove, linksTo, type Place, stateOf } from './history.js';
import type { LogEntry } from './types.js';

const NO_LINES: readonly LogEntry[] = [];

function linesAt(engine: Engine, state: BaseState, player: string | null): readonly LogEntry[] {
  if (state.events.length === 0) return NO_LINES;
  const view = engine.viewFor(state, player);
  return view.events.map((event) => ({ turn: view.turn, text: engine.describeEvent(view, event), event }));
}

/** An onlooker's log. Each step is put into words once, so a UI can ask after every action. */
export function logOf(engine: Engine, place: Place, player: string | null): readonly LogEntry[] {
  const log: LogEntry[] = [];
  let state: BaseState | null = null;
  for (const link of linksTo(place.link)) {
    let lines = link.lines?.get(player);
    if (lines) state = null;
    else {
      if (link === place.link) state = place.state;
      else state = state && link.from ? applyMove(engine, state, link.from.action) : stateOf(engine, link);
      lines = linesAt(engine, state, player);
      link.lines ??= new Map();
      link.lines.set(player, lines);
    }
    for (const line of lines) log.push(line);
  }
  return log;
}
