// Playing recorded steps again under today's rules: for an earlier state, and for an audit.
import { sameJson } from '../data/json.js';
import { type ChanceResult, type ChanceSource, resultsOf } from '../dice/rolls.js';
import type { BaseAction, BaseEvent, BaseState, Engine, Setup } from '../engine.js';
import { quoted } from '../english.js';
import { IllegalActionError, InvalidDataError } from '../errors.js';
import { isBlank } from '../runtime/chance.js';
import { recorderOf } from '../runtime/recorder.js';
import { withoutReasons } from '../text/reasons.js';
import { applyMove, type Link, linksTo, type Place } from './history.js';

/** Where today's rules part from a record. */
export interface Divergence {
  /** The first step that comes out another way, as `stateAt` counts them. */
  readonly step: number;
  /** Where that is in the record, such as `record.actions[17]`. */
  readonly path: string;
  /** What happens there today. */
  readonly message: string;
}

const NO_ROLLS: readonly ChanceResult[] = [];

const pathOf = ({ step }: Link): string => (step === 0 ? 'record.start' : `record.actions[${step - 1}]`);

function parted(link: Link, cause: string): InvalidDataError {
  const what = link.action ? `(${quoted(link.action.type)}) ` : '';
  return new InvalidDataError({ path: pathOf(link), message: `${what}${cause}` });
}

function recordedRolls(link: Link): ChanceSource {
  let next = 0;
  return (chance) => {
    const index = resultsOf(chance).indexOf(link.happening.rolls?.[next++] as ChanceResult);
    if (index < 0)
      throw parted(link, `now needs a result for the roll ${chance.label.id} that the record does not have`);
    return index;
  };
}

/** The step that `seeded` takes, or else, if the record has other rolls than the state's dice give, that of `scripted`. */
function withRolls(
  engine: Engine,
  link: Link,
  seeded: () => BaseState,
  scripted: (rolls: ChanceSource) => BaseState,
): BaseState {
  const hasRolls = (state: BaseState): boolean => {
    const trace = recorderOf(engine).traceOf(state);
    return !trace || sameJson(trace.rolls, link.happening.rolls ?? NO_ROLLS);
  };
  const plain = seeded();
  if (hasRolls(plain)) return plain;
  const state = scripted(recordedRolls(link));
  if (hasRolls(state)) return state;
  throw parted(link, 'now makes fewer rolls than were recorded');
}

/** Answers up to `most` blank draws, and gathers the events of the state and of them all. */
export function pastBlanks(
  engine: Engine,
  from: BaseState,
  most: number,
): { readonly state: BaseState; readonly events: readonly BaseEvent[]; readonly blanks: number } {
  let state = from;
  let events = from.events;
  let blanks = 0;
  for (; blanks < most; blanks++) {
    const [offer] = engine.legalActions(state, 'chance');
    if (!isBlank(offer)) break;
    state = engine.applyAction(state, offer);
    events = [...events, ...state.events];
  }
  return { state, events, blanks };
}

function asRecorded(engine: Engine, link: Link, play: () => BaseState): BaseState {
  if (!link.happening.events)
    throw parted(link, 'was not kept by the release that wrote the record, and no longer replays');
  try {
    const { state, events } = pastBlanks(engine, play(), link.happening.blanks ?? 0);
    if (sameJson(withoutReasons(events), link.happening.events)) return state;
  } catch (error) {
    if (!(error instanceof IllegalActionError)) throw error;
    throw parted(link, `is now refused as ${error.code} (${error.message})`);
  }
  throw parted(link, 'no longer does what was recorded');
}

function replayStep(engine: Engine, before: BaseState, link: Link): BaseState {
  const action = link.action as BaseAction;
  return asRecorded(engine, link, () =>
    withRolls(
      engine,
      link,
      () => applyMove(engine, before, action),
      (rolls) => recorderOf(engine).apply(before, action, rolls),
    ),
  );
}

function keptState(engine: Engine, link: Link): BaseState | undefined {
  if (link.save) link.state ??= recorderOf(engine).reopen(link.save);
  return link.state;
}

/**
 * The state at a step, replayed from the nearest checkpoint.
 * @throws `InvalidDataError` if today's rules part from the record on the way.
 */
export function stateOf(engine: Engine, last: Link): BaseState {
  const way: Link[] = [];
  let first = last;
  for (; first.before && !first.state && !first.save; first = first.before) way.push(first);
  const start = keptState(engine, first);
  if (!start) throw parted(first, 'can no longer be set up');
  return way.reduceRight((state, link) => replayStep(engine, state, link), start);
}

/** A record's rolls stand for its dice, its events are compared apart, and format 1 gave an outcome no id. */
const positionIn = ({ outcome, ...state }: BaseState): object => ({
  ...state,
  events: null,
  dice: null,
  outcome: outcome && [outcome.winner, outcome.rule, outcome.scores],
});

/** Whether two states are the same position. */
export function samePosition(engine: Engine, a: BaseState, b: BaseState): boolean {
  const memory = recorderOf(engine).rules.migrations.flatMap(({ addedMemory = [] }) => addedMemory);
  const forgotten = Object.fromEntries(memory.map((field) => [field, null]));
  return sameJson({ ...positionIn(a), ...forgotten }, { ...positionIn(b), ...forgotten });
}

/** Plays a whole history again from its set-up, and gives the first step that comes out another way. */
export function audit(engine: Engine, setup: Setup | null, place: Place): Divergence | null {
  let state: BaseState | null = null;
  for (const link of linksTo(place.link)) {
    try {
      if (state) state = replayStep(engine, state, link);
      else if (!setup) state = stateOf(engine, link);
      else {
        const begin = (rolls: ChanceSource): BaseState => recorderOf(engine).begin(setup, rolls);
        state = asRecorded(engine, link, () => withRolls(engine, link, () => engine.createGame(setup), begin));
      }
      const kept = link === place.link ? place.state : keptState(engine, link);
      if (kept && !samePosition(engine, kept, state))
        throw parted(link, 'is reached in another position than was recorded');
    } catch (error) {
      if (!(error instanceof InvalidDataError)) throw error;
      const path = pathOf(link);
      return { step: link.step, path, message: error.message.replace(`${path}: `, '') };
    }
  }
  return null;
}
