import type * as fc from 'fast-check';
import { deepFreeze } from '../../data/json.js';
import { createRandom, type Random } from '../../dice/random.js';
import type { BaseAction, BaseState, Engine, GameTypes, Setup } from '../../engine.js';
import { choose, type PlayStyle } from '../../players.js';
import { samplesOf } from '../fast-check.js';
import { codeOf, isArbitrary, madeBy, type Origin, stateOf } from '../origins.js';
import { checkSettings } from '../settings.js';
import { checkIsolation, checkJson, checkRepeatable, checkReplay, checkTwin, checkValidation } from './data.js';
import { checkEvents, checkExplained, checkRetold, type Told, toldIn } from './explained.js';
import { checkAcceptance, checkAlive, checkDistinct, checkOfferSize } from './offers.js';
import { Breach, insist, PROMISES, type Probe, type PromiseName, under } from './probe.js';
import { checkSamples, checkSamplesAfter, checkVariety, type Variety } from './samples.js';
import { checkSealed, checkSecretAnswers, checkTwins, checkViews } from './secrets.js';
import { checkChanceCount, checkUndo } from './twins.js';

/** What the conformance suite plays: one game for each scenario, style and seed. */
export interface ConformanceOptions<T extends GameTypes = GameTypes> extends Omit<Setup<T>, 'scenario' | 'seed'> {
  /** Ids or scenarios of your own; all of the engine's if left out. */
  readonly scenarios?: readonly Setup<T>['scenario'][] | undefined;
  /** Where the games begin, in the place of the scenarios: a list of states, or an arbitrary such as `positions()`. */
  readonly from?: readonly Origin<T>[] | fc.Arbitrary<Origin<T>> | undefined;
  /** How many states are drawn from an arbitrary for each seed; 20 if left out. Each is played in one of the styles. */
  readonly samples?: number | undefined;
  /** The players; random, always-first and always-last if left out. */
  readonly styles?: readonly PlayStyle[] | undefined;
  /** Names of seeds, or how many; 1 if left out. */
  readonly seeds?: number | readonly string[] | undefined;
  /** Stops each game after this many actions; it is played to its end if left out. */
  readonly maxSteps?: number | undefined;
  /** How many actions one turn may take before it counts as endless; 50,000 if left out. */
  readonly maxStepsPerTurn?: number | undefined;
  /**
   * The costly checks run on about one step in this many, and on a game's first decision of each kind. The cheap ones
   * run on every step. 20 if left out.
   */
  readonly checkEvery?: number | undefined;
  /** Secrets are tested on `engine.resample`. This adds twins of your own: states that differ only in what `player` cannot see. */
  disguise?(state: T['State'], player: T['Player'], random: Random): T['State'];
}

/** What the suite's games reached. */
export interface ConformanceReport {
  /** The games that were played. */
  readonly games: number;
  /** How many of them reached an outcome. */
  readonly finished: number;
  /** The actions that were taken. */
  readonly steps: number;
  /** How many of those steps had the costly checks too. */
  readonly checkedInFull: number;
  /** How often each type of action was taken. */
  readonly actions: Readonly<Record<string, number>>;
  /** How often each kind of decision was asked. */
  readonly decisions: Readonly<Record<string, number>>;
  /** How often each type of event happened. */
  readonly events: Readonly<Record<string, number>>;
}

/** Thrown when an engine breaks a promise. Its message has the set-up and the actions that repeat the failure. */
export class ConformanceError extends Error {
  /** The class name. */
  override readonly name = 'ConformanceError';

  /** Made by the suite. */
  constructor(
    /** The number of the promise, 1 to 9. */
    readonly promise: number,
    /** The set-up, with its seed; `null` if the game began at one of `from`. */
    readonly setup: Setup | null,
    /** The state before the first action. */
    readonly start: BaseState,
    /** The actions up to the failure. */
    readonly actions: readonly BaseAction[],
    cause: Error,
  ) {
    const repeat = `applyActions(${codeOf(start)}, ${JSON.stringify(actions)})`;
    const title = `Promise ${promise} (${PROMISES[promise - 1]}) is broken after ${actions.length} actions`;
    super(`${title}: ${cause.message}\nTo repeat it: ${repeat}`, { cause: cause.cause });
  }
}

type Tally = { -readonly [Key in keyof ConformanceReport]: ConformanceReport[Key] };
type Check = readonly [PromiseName, (probe: Probe) => void];

const EVERY_STEP: readonly Check[] = [
  ['No dead end, no endless loop', checkAlive],
  ['Small offers', checkOfferSize],
];
const IN_FULL: readonly Check[] = [
  ['Plain JSON', checkJson],
  ['Validated', checkValidation],
  ['Small offers', checkDistinct],
  ['Offered means accepted', checkAcceptance],
  ['Secrets stay secret', checkViews],
  ['Secrets stay secret', checkSecretAnswers],
  ['Secrets stay secret', checkTwins],
  ['Sealed choices', checkSealed],
];

function count(counts: Readonly<Record<string, number>>, key: string): void {
  (counts as Record<string, number>)[key] = (counts[key] ?? 0) + 1;
}

/** One game of the suite. */
interface Trial {
  readonly setup: Setup | null;
  readonly start: BaseState;
  readonly seed: string;
  readonly style: PlayStyle;
}

function playGame(
  engine: Engine,
  { setup, start, seed, style }: Trial,
  { maxSteps = Number.POSITIVE_INFINITY, maxStepsPerTurn = 50_000, checkEvery = 20, disguise }: ConformanceOptions,
  history: BaseAction[],
  tally: Tally,
  variety: Variety,
): void {
  // The checks draw on their own chance, so that `checkEvery` does not change the game.
  const playing = createRandom(`play/${seed}`);
  const random = createRandom(`check/${seed}`);
  // From positions, games are many and short, so only a kind's first decision in the whole run is sure to be checked.
  const kindsChecked = new Set(setup ? [] : Object.keys(tally.decisions));
  let state = deepFreeze(start);
  const told: Told[] = [...toldIn(engine, state)];
  let turnBegan = 0;
  for (;;) {
    const probe: Probe = { engine, setup, start, state, history, random, disguise };
    for (const [promise, check] of EVERY_STEP) under(promise, () => check(probe));
    const pending = engine.pendingDecisions(state);
    if (pending.length === 0 || history.length >= maxSteps) {
      under('Plain JSON', () => checkJson(probe));
      under('Plain JSON', () => engine.loadGame(engine.saveGame(state)));
      under('Pure', () => checkReplay(probe));
      under('Explained', () => checkRetold(probe, told));
      under('Secrets stay secret', () => checkVariety(variety));
      if (pending.length === 0) tally.finished++;
      return;
    }
    const { player, kind } = playing.pick(pending);
    const action = under('Offered means accepted', () => deepFreeze(choose(engine, state, player, style, playing)));
    const inFull = random.below(checkEvery) === 0 || !kindsChecked.has(kind);
    kindsChecked.add(kind);
    history.push(action);
    const next = under('Offered means accepted', () => deepFreeze(engine.applyAction(state, action)));
    under('Explained', () => checkEvents(probe, next));
    if (inFull) {
      under('Pure', () => checkRepeatable(probe, action, next));
      history.pop();
      for (const [promise, check] of IN_FULL) under(promise, () => check(probe));
      under('Secrets stay secret', () => checkSamples(probe, variety));
      history.push(action);
      under('Secrets stay secret', () => checkSamplesAfter(probe, action, next));
      under('Pure', () => checkIsolation(probe, action));
      under('Secrets stay secret', () => checkUndo(probe, action));
      under('Secrets stay secret', () => checkChanceCount(probe, action));
      under('Plain JSON', () => checkTwin(probe, action, next));
      under('Explained', () => checkExplained(probe, action, next));
      tally.checkedInFull++;
    }
    if (inFull || next.events.some(({ type }) => !tally.events[type])) told.push(...toldIn(engine, next));
    tally.steps++;
    count(tally.decisions, kind);
    count(tally.actions, action.type);
    for (const { type } of next.events) count(tally.events, type);
    if (next.turn !== state.turn) turnBegan = history.length;
    under('No dead end, no endless loop', () =>
      insist(history.length - turnBegan < maxStepsPerTurn, 'The turn does not end'),
    );
    state = next;
  }
}

const validated = new WeakSet<Engine>();

function* trialsOf(engine: Engine, settings: ConformanceOptions): Generator<Trial, void> {
  const { scenarios = engine.scenarios.map(({ id }) => id), styles = ['random', 'first', 'last'] } = settings;
  const { from, samples = 20, seeds = 1, options, dice, turnLimit } = settings;
  const names = typeof seeds === 'number' ? Array.from({ length: seeds }, (_, index) => `${index + 1}`) : seeds;
  for (const name of from ? names : []) {
    const seed = createRandom(name).below(2 ** 30);
    const origins = isArbitrary(from) ? samplesOf(from, samples, seed) : ([from].flat() as readonly Origin[]);
    for (const [index, origin] of origins.entries()) {
      const start = stateOf(origin);
      engine.outcome(start);
      yield { setup: null, start, seed: `${name}/${index}`, style: styles[index % styles.length] as PlayStyle };
    }
  }
  for (const scenario of from ? [] : scenarios) {
    for (const [style, name] of styles.flatMap((style) => names.map((name) => [style, name] as const))) {
      const setup = { scenario, seed: `conformance/${style}/${name}`, options, dice, turnLimit };
      const start = madeBy(engine.createGame(setup), () => `createGame(${JSON.stringify(setup)})`);
      yield { setup, start, seed: setup.seed, style };
    }
  }
}

/**
 * Checks the nine promises of the contract over seeded games of any engine, one over a pack of your own included.
 * It needs no test framework.
 * @throws `ConformanceError` at the first broken promise, or `InvalidDataError` for a bad pack or set-up.
 */
export function checkConformance<T extends GameTypes>(
  engine: Engine<T>,
  settings: ConformanceOptions<T> = {},
): ConformanceReport {
  checkSettings(engine, settings, 'settings');
  const tally: Tally = { games: 0, finished: 0, steps: 0, checkedInFull: 0, actions: {}, decisions: {}, events: {} };
  const variety: Variety = { secrets: 0, changed: 0 };
  // A bad pack or set-up is the caller's mistake, and is reported as such rather than as a broken promise.
  if (!validated.has(engine)) engine.createEngine(engine.pack);
  validated.add(engine);
  for (const trial of trialsOf(engine, settings)) {
    const history: BaseAction[] = [];
    try {
      under('Offered means accepted', () => playGame(engine, trial, settings, history, tally, variety));
    } catch (error) {
      if (!(error instanceof Breach)) throw error;
      throw new ConformanceError(PROMISES.indexOf(error.promise) + 1, trial.setup, trial.start, history, error);
    }
    tally.games++;
  }
  return tally;
}
