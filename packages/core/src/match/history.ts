// A match's past, as a linked list that every later match shares.
import { deepFreeze, jsonCopy } from '../data/json.js';
import type { Save } from '../data/save.js';
import type { ChanceResult } from '../dice/rolls.js';
import type { BaseAction, BaseEvent, BaseState, Engine } from '../engine.js';
import { othersHavePicked } from '../runtime/loose.js';
import { questionsIn, recorderOf } from '../runtime/recorder.js';
import { withoutReasons } from '../text/reasons.js';
import type { LogEntry } from './types.js';

/** One state in this many is kept; the rest are replayed from the one before. */
const CHECKPOINT_EVERY = 32;

/** What an action brought about, as a record stores it. */
export interface Happening {
  /** The turn in progress afterwards. */
  readonly turn: number;
  /** With both sides' secrets, and without sentences; `null` where a format-1 record no longer replays. */
  readonly events: readonly BaseEvent[] | null;
  /** What the seeded dice gave, if anything. */
  readonly rolls?: readonly ChanceResult[];
  /** Present if it can be taken back: `'pick'` for a sealed pick that was only noted, or else `'move'`. */
  readonly undo?: 'move' | 'pick';
  /** How many blank draws follow that are not among the actions, since format 1 had none. */
  readonly blanks?: number;
}

/** One step of a match. */
export interface Link {
  readonly step: number;
  /** The step before; `null` at the start. */
  readonly before: Link | null;
  /** The action that led here; `null` at the start. */
  readonly action: BaseAction | null;
  readonly happening: Happening;
  /** The state here, if it is kept. */
  state?: BaseState;
  /** The save of the state here, if a record had one. It is opened only when it is needed. */
  save?: unknown;
  /** The fingerprint of the history up to here, once it has been worked out. */
  digest?: string;
  /** Each onlooker's log lines for this step, once they have been asked for. `true` is one who sees every secret. */
  lines?: Map<string | null | true, readonly LogEntry[]>;
}

/** A step with its state. */
export interface Place {
  readonly link: Link;
  readonly state: BaseState;
}

/** The step after another, or the start. */
export const linkAfter = (before: Link | null, action: BaseAction | null, happening: Happening): Link => ({
  step: before ? before.step + 1 : 0,
  before,
  action,
  happening,
});

/** Applies an action, or the concession that a record holds in the place of one. */
export const applyMove = (engine: Engine, state: BaseState, action: BaseAction): BaseState =>
  action?.type === 'concede' ? engine.concede(state, action.player) : engine.applyAction(state, action);

/** An action can be taken back only if its player has learnt nothing by it, and nobody else can act on it unseen. */
function undoOf(engine: Engine, before: BaseState, { player }: BaseAction, after: BaseState): Happening['undo'] {
  const trace = recorderOf(engine).traceOf(after);
  if (!trace || player === 'chance' || after.outcome) return undefined;
  const pending = questionsIn(engine, after);
  if (after.picks && pending[0]?.player !== 'chance') return 'pick';
  const isOther = (seat: string): boolean => seat !== player && seat !== 'chance';
  const isFinal =
    trace.rolls.length > 0 ||
    trace.secretsRead.some(isOther) ||
    after.events.some(({ reveals }) => reveals) ||
    othersHavePicked(before, player) ||
    // Were it allowed until the other seat answered, its going would show that he had.
    pending.some((decision) => decision.secret && isOther(decision.player));
  return isFinal ? undefined : 'move';
}

/** What happened between two states, or before the first. */
export function happeningOf(
  engine: Engine,
  before: BaseState | null,
  action: BaseAction | null,
  after: BaseState,
): Happening {
  const rolls = recorderOf(engine).traceOf(after)?.rolls;
  const undo = before && action && undoOf(engine, before, action, after);
  // The state's own list would keep the whole state alive.
  const events = withoutReasons([...after.events]);
  return { turn: after.turn, events, ...(rolls?.length && { rolls }), ...(undo && { undo }) };
}

/** The place before any action. */
export function startAt(engine: Engine, state: BaseState): Place {
  const link = linkAfter(null, null, jsonCopy(happeningOf(engine, null, null, state)));
  link.state = state;
  return { link, state };
}

/** The place after one more action. */
export function extend(engine: Engine, { link: last, state: before }: Place, given: BaseAction): Place {
  const state = applyMove(engine, before, given);
  const action = deepFreeze(given.type === 'concede' ? { type: 'concede', player: given.player } : jsonCopy(given));
  const link = linkAfter(last, action, happeningOf(engine, before, action, state));
  if (link.step % CHECKPOINT_EVERY === 0) link.state = state;
  return { link, state };
}

/** A record's last step with its state. Whatever today's rules went on to do when that was opened belongs to the step. */
export function arrivedAt(last: Link, state: BaseState, saved: Save): Link {
  const further = state.events.slice((saved.state as BaseState).events.length);
  const { turn, events } = last.happening;
  const link =
    further.length > 0 && events
      ? linkAfter(last.before, last.action, { turn, events: [...events, ...withoutReasons(further)] })
      : last;
  link.state = state;
  return link;
}

/** Every step up to this one, the start first. */
export function linksTo(last: Link): readonly Link[] {
  const links: Link[] = [];
  for (let link: Link | null = last; link; link = link.before) links.push(link);
  return links.reverse();
}

/** Every action up to this step. */
export const actionsTo = (last: Link): readonly BaseAction[] =>
  linksTo(last)
    .slice(1)
    .map(({ action }) => action as BaseAction);
