// The chances of what an action leads to, found by playing it with manual dice.
import * as z from 'zod';
import { checkFunction } from './arguments.js';
import { copyOf, sharingCopier } from './data/json.js';
import { parseShape } from './data/validate.js';
import { createRandom } from './dice/random.js';
import { type Chance, resultsOf } from './dice/rolls.js';
import type { BaseAction, BaseEvent, BaseState, Engine, GameTypes } from './engine.js';
import { IllegalActionError, must } from './errors.js';
import { vetted } from './runtime/admit.js';
import { assumedAnswer } from './runtime/build.js';
import { BLANK } from './runtime/chance.js';
import { matchingOffer } from './runtime/legality.js';
import type { Position } from './runtime/loose.js';
import { checkEngine, recorderOf } from './runtime/recorder.js';
import type { StandIn } from './runtime/run.js';
import { advance, resume } from './runtime/sequence.js';
import { sharedView } from './runtime/views.js';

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

/** A position that the dice may lead to, with all the events on the way. */
interface Branch {
  readonly position: Position;
  readonly events: readonly BaseEvent[];
}

/** The ends of the ways that the dice can fall, each with its chance, or `null` if there are too many. */
function everyEnd(
  root: Branch,
  most: number,
  waysOn: (from: Branch) => number,
  after: (from: Branch, result: number) => Branch,
): [Branch, number][] | null {
  const ends: [Branch, number][] = [];
  // Each way that is known of has at least one end, which shows early that a walk is hopeless.
  let known = 1;
  const walkAll = (branch: Branch, probability: number): boolean => {
    const ways = waysOn(branch);
    if (ways === 0) return ends.push([branch, probability]) <= most;
    known += ways - 1;
    if (known > most || probability <= RAREST_PATH) return false;
    for (let result = 0; result < ways; result++) if (!walkAll(after(branch, result), probability / ways)) return false;
    return true;
  };
  return walkAll(root, 1) ? ends : null;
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
  const { rules, positionOf } = recorderOf(engine);
  const start = engine.applyActions(given, []);
  let assumesNoReaction = false;
  const reach = (before: readonly BaseEvent[], next: Position, assumed = 0): Branch => {
    const position = rules.house ? vetted(rules, next) : next;
    const events = position.state.events.length > 0 ? before.concat(position.state.events) : before;
    const answer = assumed < MOST_ASSUMED ? assumedAnswer(rules, position) : null;
    if (!answer) return { position, events };
    assumesNoReaction = true;
    return reach(events, advance(rules, position, answer), assumed + 1);
  };
  const waysOf = (chance: Chance | null): number =>
    chance && (followsDraws || 'die' in chance || chance.pieces[0] === BLANK) ? resultsOf(chance).length : 0;
  const waysOn = ({ position }: Branch): number => waysOf(position.chance);
  const after = ({ position, events }: Branch, result: number, standIn?: StandIn): Branch =>
    reach(events, resume(rules, position, [result], standIn));
  const tally = new Map<string | undefined, { readonly value: Value; probability: number }>();
  const count = (end: Branch, weight: number): void => {
    const value = measure(end);
    const key = JSON.stringify(value);
    const entry = tally.get(key) ?? { value, probability: 0 };
    entry.probability += weight;
    tally.set(key, entry);
  };

  const manual: BaseState =
    start.dice.mode === 'manual' ? start : { ...start, dice: { mode: 'manual', waiting: null } };
  const isOwnRoll = action?.player === 'chance';
  const first = isOwnRoll
    ? positionOf(engine.applyAction(manual, action))
    : advance(rules, { ...positionOf(start), state: manual }, offerFor(engine, start, action));
  const root = reach([], first);
  const ends = everyEnd(root, maxOutcomes, waysOn, after);
  for (const [end, probability] of ends ?? []) count(end, probability);
  if (!ends) {
    const random = createRandom(`odds/${seed}`);
    const standIn: StandIn = (chance) => (waysOf(chance) > 0 ? random.below(waysOf(chance)) : undefined);
    for (let sample = 0; sample < samples; sample++) {
      let branch = root;
      while (waysOn(branch) > 0) branch = after(branch, random.below(waysOn(branch)), standIn);
      count(branch, 1);
    }
    for (const entry of tally.values()) entry.probability /= samples;
  }
  const results = [...tally.values()].sort((a, b) => b.probability - a.probability);
  return { method: ends ? 'exact' : 'sampled', samples: ends ? null : samples, assumesNoReaction, results };
}

/** The engine's own copy of a legal action. */
function offerFor(engine: Engine, state: BaseState, action: BaseAction): BaseAction {
  const { rules, positionOf } = recorderOf(engine);
  const offer = matchingOffer(rules, positionOf(state), action);
  if (!offer) throw new IllegalActionError(must(engine.checkAction(state, action)));
  return offer;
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
  const { player } = offerFor(engine, state, action);
  if (!engine.hasOpenOdds(engine.viewFor(state, player), action)) return null;
  const { rules, positionOf } = recorderOf(engine);
  const copy = sharingCopier(positionOf(state).state);
  const seen = ({ position, events }: Branch): Value =>
    measure(copy(sharedView(rules, { ...position, state: { ...position.state, events } }, player)));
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
  return walk(
    engine,
    state,
    action,
    true,
    ({ position, events }) => measure({ ...position.state, events: events.map(copyOf) }),
    effort,
  );
}
