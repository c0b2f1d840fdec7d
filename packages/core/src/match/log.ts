import { deepFreeze } from '../data/json.js';
import type { BaseView, Engine } from '../engine.js';
import { eventsFor } from '../runtime/views.js';
import { type Link, linksTo, type Place } from './history.js';
import type { Gap, LogEntry } from './types.js';

const NO_LINES: readonly LogEntry[] = [];
const GAP: Gap = { type: 'gap', rule: 'record' };
const GAP_TEXT = 'Part of the log is missing here: it was played under rules that have since been corrected.';

/** One step's lines, in the words of an onlooker's view. */
export function linesAt(
  engine: Engine,
  view: BaseView,
  { before, happening: { turn, events } }: Link,
): readonly LogEntry[] {
  if (events)
    return eventsFor(events, view.player).map((event) => ({ turn, text: engine.describeEvent(view, event), event }));
  return before?.happening.events === null ? NO_LINES : [{ turn, text: GAP_TEXT, event: GAP }];
}

/** An onlooker's log, from the stored events. Each step is put into words once, so a UI can ask after every action. */
export function logOf(engine: Engine, place: Place, player: string | null): readonly LogEntry[] {
  const view = engine.viewFor(place.state, player);
  const log: LogEntry[] = [];
  for (const link of linksTo(place.link)) {
    if (link.happening.events?.length === 0) continue;
    let lines = link.lines?.get(player);
    if (!lines) {
      lines = deepFreeze(linesAt(engine, view, link));
      link.lines ??= new Map();
      link.lines.set(player, lines);
    }
    for (const line of lines) log.push(line);
  }
  return log;
}
