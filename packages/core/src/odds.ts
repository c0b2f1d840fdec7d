// The chances of what an action leads to, found by playing it with manual dice.
import * as z from 'zod';
import { checkFunction } from './arguments.js';
import { parseShape } from './data/validate.js';
import { createRandom } from './dice/random.js';
import type { BaseAction, BaseEvent, BaseState, Engine, GameTypes } from './engine.js';
import { IllegalActionError } from './errors.js';
import { isBlank } from './runtime/chance.js';
import { checkEngine } from './runtime/recorder.js';
import { eventsFor } from './runtime/views.js';

/** One thing that may come of an action. */
export interface Chanced<Value> {
  /** What `measure` gave. */
  readonly value: Value;
  /** From 0 to 1. */
  readonly probability: number;
}

/** The chances of what an action leads to. */
export interface Odds<Value> {
  /** Whether every way that the dice can fall was walked, or only a sample. */
  readonly method: 'exact' | 'sampled';
  /** The size of the sample, or `null` if the odds are exact. */
  readonly samples: number | null;
  /** Whether an interruption came before the roll, and was assumed to be declined. */
  readonly assumesNoReaction: boolean;
  /** The results, likeliest first. Their probabilities add up to 1. */
  readonly results: readonly Chanced<Value>[];
}

/** How much work odds may take. */
export interface OddsEffort {
  /** How many ways for the dice to fall are walked before sampling takes over; 3,000 if left out. */
  readonly maxOutcomes?: number | undefined;
  /** The size of a sample; 1,000 if left out. */
  readonly samples?: number | undefined;
  /** Seeds the sample. The game's own dice are never read. */
  readonly seed?: string | undefined;
}

const effortSchema = z.strictObject({
  maxOutcomes: z.int().min(0).default(3000),
  samples: z.int().min(1).default(1000),
  seed: z.string().default(''),
});
const MOST_ASSUMED = 100;
/** A path this unlikely has so many dice that walking them all is hopeless. */
const RAREST_PATH = 1e-8;

interface Branch {
  readonly state: BaseState;
  readonly events: readonly BaseEvent[];
}

function walk<Value>(
  engine: Engine,
  given: BaseState,
  action: BaseAction,
  followsDraws: boolean,
  measure: (end: Branch) => Value,
  effort: OddsEffort,
): Odds<Value> {
  const { maxOutcomes, samples, seed } = parseShape(effortSchema, effort, 'odds');
  const start = engine.applyActions(given, []);
  let assumesNoReaction = false;
  const take = (from: Branch, taken: BaseAction, assumed = 0): Branch => {
    const state = engine.applyAction(from.state, taken);
    const branch = { state, events: state.events.length > 0 ? [...from.events, ...state.events] : from.events };
    const answer = assumed < MOST_ASSUMED ? engine.assumedAnswer(state) : null;
    if (!answer) return branch;
    assumesNoReaction = true;
    return take(branch, answer, assumed + 1);
  };
  const chancesAt = ({ state }: Branch): readonly BaseAction[] => {
    const offers = engine.legalActions(state, 'chance');
    return followsDraws || offers[0]?.type === 'rollDie' || isBlank(offers[0]) ? offers : [];
  };
  const tally = new Map<string | undefined, { readonly value: Value; probability: number }>();
  const count = (end: Branch, weight: number): void => {
    const value = measure(end);
    const key = JSON.stringify(value);
    const entry = tally.get(key) ?? { value, probability: 0 };
    entry.probability += weight;
    tally.set(key, entry);
  };
  let outcomesLeft = maxOutcomes;
  const walkAll = (branch: Branch, probability: number): boolean => {
    const offers = chancesAt(branch);
    if (offers.length === 0) {
      count(branch, probability);
      return --outcomesLeft >= 0;
    }
    return (
      probability > RAREST_PATH && offers.every((offer) => walkAll(take(branch, offer), probability / offers.length))
    );
  };

  const manual: BaseState =
    start.dice.mode === 'manual' ? start : { ...start, dice: { mode: 'manual', waiting: null } };
  const root = take({ state: manual, events: [] }, action);
  const isExact = walkAll(root, 1);
  if (!isExact) {
    tally.clear();
    const random = createRandom(`odds/${seed}`);
    for (let sample = 0; sample < samples; sample++) {
      let branch = root;
      for (let offers = chancesAt(branch); offers.length > 0; offers = chancesAt(branch))
        branch = take(branch, random.pick(offers));
      count(branch, 1);
    }
    for (const entry of tally.values()) entry.probability /= samples;
  }
  const results = [...tally.values()].sort((a, b) => b.probability - a.probability);
  return { method: isExact ? 'exact' : 'sampled', samples: isExact ? null : samples, assumesNoReaction, results };
}

/**
 * The chances of what an action leads to, as far as the next real decision, fit to show to the player who would take it.
 * `measure` turns that player's view afterwards, with all the events on the way, into the JSON value to be counted.
 * @returns `null` where the odds might depend on the other side's secrets.
 * @throws `IllegalActionError` unless the action is legal.
 */
export function oddsFor<T extends GameTypes, Value>(
  engine: Engine<T>,
  state: T['State'],
  action: T['Action'],
  measure: (view: T['View']) => Value,
  effort: OddsEffort = {},
): Odds<Value> | null {
  checkEngine(engine);
  checkFunction(measure, 'measure');
  const refusal = engine.checkAction(state, action);
  if (refusal) throw new IllegalActionError(refusal);
  const { player } = action;
  if (!engine.hasOpenOdds(engine.viewFor(state, player), action)) return null;
  const seen = (end: Branch): Value =>
    measure({ ...engine.viewFor(end.state, player), events: eventsFor(end.events, player) });
  // What is left to be drawn depends on what the other side holds, so a player's odds stop at a draw.
  return walk(engine, state, action, false, seen, effort);
}

/** As `oddsFor`, but for the host or a test: it knows every secret, follows draws too, and measures the state. */
export function hostOdds<T extends GameTypes, Value>(
  engine: Engine<T>,
  state: T['State'],
  action: T['Action'],
  measure: (state: T['State']) => Value,
  effort: OddsEffort = {},
): Odds<Value> {
  checkEngine(engine);
  checkFunction(measure, 'measure');
  return walk(engine, state, action, true, (end) => measure({ ...end.state, events: end.events }), effort);
}
