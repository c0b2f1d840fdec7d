// Phase sequencing: carry out one action, then run the agenda until somebody must decide.
import type { Chance, ChanceSource } from '../dice/rolls.js';
import type { BaseAction, BasePack, BaseState } from '../engine.js';
import { InvalidDataError } from '../errors.js';
import { ChanceNeeded, chanceQuestion } from './chance.js';
import { sealCopies, sealCopiesButRoot } from './draft.js';
import { blamed, followEvents, IMPOSSIBLE } from './house.js';
import {
  type AnyAsking,
  type AnyContext,
  type AnyTypes,
  codeFor,
  type Position,
  picksOf,
  type Runtime,
  topFrame,
} from './loose.js';
import type { BareOutcome } from './rules.js';
import { Run, type StandIn } from './run.js';

const MOST_STEPS = 200_000;
const NOBODY: readonly AnyAsking[] = [];
const NO_RESULTS: readonly number[] = [];

/** The decisions that the top frame asks for; none if it can run by itself. */
export function questionsOf(rules: Runtime, context: AnyContext): readonly AnyAsking[] {
  const { state } = context;
  const frame = topFrame(state);
  const code = codeFor(rules, frame);
  if ('run' in code) return NOBODY;
  if ('answer' in code) {
    const asking = code.ask(context, frame);
    return asking ? [asking] : NOBODY;
  }
  const pending: AnyAsking[] = [];
  for (const player of state.players) {
    const question = code.ask(context, frame, player, picksOf(state, player));
    if (question)
      pending.push({ player, kind: question.kind, rule: question.rule, params: question.params, secret: true });
  }
  return pending;
}

/** The position of a state as it lies, with nothing run. */
export function positionOf(rules: Runtime, pack: BasePack, state: BaseState): Position {
  const pending = state.outcome ? [] : questionsOf(rules, { state, pack });
  return { state, pack, pending, language: rules.vocabulary.language, chance: null, offers: [], trace: null };
}

function recordPick(run: Run, action: BaseAction): void {
  const { state } = run;
  const picks: Record<string, readonly BaseAction[]> = {};
  // Every seat gets its list at once, so that the order of arrival leaves no trace.
  for (const player of state.players) picks[player] = picksOf(state, player);
  picks[action.player] = [...picksOf(state, action.player), action];
  run.root().picks = picks;
}

function answer(rules: Runtime, run: Run, action: BaseAction): void {
  const frame = topFrame(run.state);
  const code = codeFor(rules, frame);
  if (!('answer' in code)) recordPick(run, action);
  else if (rules.anyTime?.takes.includes(action.type)) rules.anyTime.answer(run, action);
  else {
    run.agenda().pop();
    code.answer(run, frame, action);
  }
}

function proceed(rules: Runtime, run: Run): void {
  const frame = topFrame(run.state);
  const code = codeFor(rules, frame);
  run.agenda().pop();
  if ('run' in code) code.run(run, frame);
  else if ('answer' in code) code.otherwise?.(run, frame);
  else {
    const sealed = { picks: run.state.picks };
    run.root().picks = null;
    code.resolve(run, frame, (player) => picksOf(sealed, player));
  }
}

/** What the house rules schedule comes before what the step did, since it follows at once from the step's events. */
function applyHouseRules(rules: Runtime, run: Run, firstEvent: number): void {
  const own = run.scheduled.splice(0);
  run.followedBy = [...new Set([...run.followedBy, ...followEvents(rules, run, firstEvent)])];
  run.scheduled.push(...own);
}

function closeStep(run: Run): void {
  const { scheduled, stream } = run;
  if (scheduled.length > 0) {
    const agenda = run.agenda();
    for (let frame = scheduled.pop(); frame; frame = scheduled.pop()) agenda.push(frame);
  }
  if (stream) run.root().dice = stream.save();
  run.stream = null;
  if (run.state.outcome) Object.assign(run.root(), { agenda: [], picks: null });
  run.root().events = run.events;
}

/** Runs one answer or one frame. If it lacks a manual roll, it is undone and kept to be run again. */
function step(rules: Runtime, run: Run, action: BaseAction | null, results: readonly number[]): Chance | null {
  const before = run.state;
  const eventsBefore = run.events.length;
  if (results.length > 0) run.unused = results.toReversed();
  try {
    if (action) answer(rules, run, action);
    else proceed(rules, run);
    if (rules.house) applyHouseRules(rules, run, eventsBefore);
    closeStep(run);
    return null;
  } catch (thrown) {
    if (!(thrown instanceof ChanceNeeded)) throw thrown;
    run.events.length = eventsBefore;
    run.state = { ...before, events: run.events, dice: { mode: 'manual', waiting: { action, results } } };
    return thrown.chance;
  } finally {
    // Only with manual dice can a step be undone, for which the root before it must be left whole.
    if (before.dice.mode === 'manual') sealCopies();
    else sealCopiesButRoot(run.state.agenda);
  }
}

const atRest = (
  { state, pack, rules, rolls, secretsRead, followedBy }: Run,
  pending: readonly AnyAsking[],
  chance: Chance | null,
): Position => ({
  state,
  pack,
  pending,
  language: rules.vocabulary.language,
  chance,
  offers: [],
  trace: { rolls, secretsRead, followedBy },
});

/** Carries out an action, if there is one, and then runs frames. `results` are the manual rolls for the first step. */
function settle(rules: Runtime, run: Run, action: BaseAction | null, results: readonly number[]): Position {
  try {
    let chance = step(rules, run, action, results);
    for (let steps = 0; steps < MOST_STEPS; steps++) {
      if (chance) return atRest(run, [chanceQuestion(rules, chance)], chance);
      if (run.state.outcome) return atRest(run, NOBODY, null);
      const pending = questionsOf(rules, run);
      if (pending.length > 0) return atRest(run, pending, null);
      chance = step(rules, run, null, NO_RESULTS);
    }
  } catch (error) {
    if (run.followedBy.length === 0 || error instanceof InvalidDataError) throw error;
    throw blamed(run.followedBy.join(), IMPOSSIBLE, error);
  } finally {
    sealCopies();
  }
  throw new Error(`${rules.game} ran ${MOST_STEPS} frames without a decision, last ${topFrame(run.state).kind}.`);
}

/** Runs a new game to its first decision. */
export function begin(rules: Runtime, pack: BasePack, state: BaseState, recorded?: ChanceSource): Position {
  const run = new Run(rules, pack, state, recorded);
  const pending = questionsOf(rules, run);
  return pending.length > 0 ? atRest(run, pending, null) : settle(rules, run, null, NO_RESULTS);
}

/** Carries out a player's legal action. */
export function advance(
  rules: Runtime,
  { pack, state }: Position,
  action: BaseAction,
  recorded?: ChanceSource,
): Position {
  return settle(rules, new Run(rules, pack, state, recorded), action, NO_RESULTS);
}

/** Runs the step that waits for manual dice again, with any further results. */
export function resume(
  rules: Runtime,
  { pack, state }: AnyContext,
  further: readonly number[],
  standIn?: StandIn,
): Position {
  const waiting = state.dice.mode === 'manual' ? state.dice.waiting : null;
  const run = new Run(rules, pack, { ...state, dice: { mode: 'manual', waiting: null } });
  run.standIn = standIn;
  return settle(rules, run, waiting?.action ?? null, [...(waiting?.results ?? []), ...further]);
}

/** Ends the game from outside the sequence of play. */
export function stop(rules: Runtime, { pack, state }: Position, outcome: BareOutcome<AnyTypes>): Position {
  const dice = state.dice.mode === 'manual' ? { ...state.dice, waiting: null } : state.dice;
  const run = new Run(rules, pack, { ...state, dice });
  run.end(outcome);
  closeStep(run);
  sealCopies();
  return atRest(run, NOBODY, null);
}
