import { deepFreeze } from '../data/json.js';
import type { BaseEvent, BaseView, Engine } from '../engine.js';
import { recorderOf } from '../runtime/recorder.js';
import { eventsFor } from '../runtime/views.js';
import { NO_PARAMS } from '../text/message.js';
import { withReasons } from '../text/reasons.js';
import { Wording } from '../text/wording.js';
import { type Link, linksTo, type Place } from './history.js';
import type { Gap, LogEntry, LogStep } from './types.js';

const NO_LINES: readonly LogEntry[] = [];
const GAP: Gap = { type: 'gap', rule: 'record' };
const GAP_MESSAGE = { id: 'event.gap', params: NO_PARAMS };

/** The lines of a log for some stored events, as the view's seat saw them, in the engine's language. */
export function linesFor(engine: Engine, view: BaseView, turn: number, events: readonly BaseEvent[]): LogEntry[] {
  const words = new Wording(recorderOf(engine).rules.vocabulary, { state: view, pack: engine.pack });
  return withReasons(eventsFor(events, view.player), words).map((event) => {
    const { text, id, params } = engine.eventMessage(view, event);
    return { turn, text, event, id, params };
  });
}

/** One step's lines. */
export function linesAt(
  engine: Engine,
  view: BaseView,
  { before, happening: { turn, events } }: Link,
): readonly LogEntry[] {
  if (events) return linesFor(engine, view, turn, events);
  if (before?.happening.events === null) return NO_LINES;
  return [{ turn, text: engine.describeMessage(view, GAP_MESSAGE), event: GAP, ...GAP_MESSAGE }];
}

/** One step's lines for one who sees every secret: each event in its private form, if it has one. */
function openLinesAt(engine: Engine, viewOf: (seat: string | null) => BaseView, link: Link): readonly LogEntry[] {
  const { turn, events } = link.happening;
  if (!events) return linesAt(engine, viewOf(null), link);
  return events.flatMap((event) =>
    event.hiddenFrom === undefined ? linesFor(engine, viewOf(event.seenBy ?? null), turn, [event]) : [],
  );
}

/** An onlooker's log, from the stored events. Each step is put into words once, so a UI can ask after every action. */
export function logStepsOf(engine: Engine, place: Place, player: string | null, secrets: boolean): readonly LogStep[] {
  const view = engine.viewFor(place.state, player);
  const seats = secrets ? [null, ...place.state.players] : [];
  const views = new Map(seats.map((seat) => [seat, engine.viewFor(place.state, seat)]));
  const steps: LogStep[] = [];
  for (const link of linksTo(place.link)) {
    if (link.happening.events?.length === 0) continue;
    let lines = link.lines?.get(secrets || player);
    if (!lines) {
      lines = deepFreeze(
        secrets ? openLinesAt(engine, (seat) => views.get(seat) ?? view, link) : linesAt(engine, view, link),
      );
      link.lines ??= new Map();
      link.lines.set(secrets || player, lines);
    }
    if (lines.length > 0) steps.push({ step: link.step, lines });
  }
  return steps;
}

/** That log as one list. */
export function logOf(engine: Engine, place: Place, player: string | null): readonly LogEntry[] {
  const log: LogEntry[] = [];
  for (const { lines } of logStepsOf(engine, place, player, false)) for (const line of lines) log.push(line);
  return log;
}
