// What every check of a promise is given, and how it fails.
import { isRecord } from '../../data/json.js';
import { type Path, pathText } from '../../data/report.js';
import type { Random } from '../../dice/random.js';
import type { BaseAction, BaseState, Engine, Setup } from '../../engine.js';

/** The nine promises, in order. */
export const PROMISES = [
  'Pure',
  'Plain JSON',
  'Validated',
  'Offered means accepted',
  'No dead end, no endless loop',
  'Small offers',
  'Secrets stay secret',
  'Sealed choices',
  'Explained',
] as const;

/** The name of one of the nine promises. */
export type PromiseName = (typeof PROMISES)[number];

/** One moment of a game under test. */
export interface Probe {
  readonly engine: Engine;
  /** `null` if the game began at a position. */
  readonly setup: Setup | null;
  readonly start: BaseState;
  readonly state: BaseState;
  /** The actions so far. */
  readonly history: readonly BaseAction[];
  readonly random: Random;
  readonly disguise: ((state: BaseState, player: string, random: Random) => BaseState) | undefined;
}

/** A seed for a check. */
export const seedFrom = ({ random }: Probe): number => random.below(2 ** 30);

/** A state that the seat cannot tell from the probe's. */
export const sampleFor = (probe: Probe, seat: string): BaseState =>
  probe.engine.resample(probe.state, seat, seedFrom(probe));

/** The same, or as often the caller's own twin where he gives them and one can be made. */
export function twinFor(probe: Probe, seat: string): BaseState {
  const { engine, state, random, disguise } = probe;
  const isAtRest = !state.picks && !askedOf(engine, state).includes('chance');
  return disguise && isAtRest && random.below(2) ? disguise(state, seat, random) : sampleFor(probe, seat);
}

/** A broken promise, before the suite has added how to repeat it. */
export class Breach extends Error {
  constructor(
    readonly promise: PromiseName,
    message: string,
    cause?: unknown,
  ) {
    super(message, { cause });
  }
}

/** Runs a check, and lays whatever it throws at the door of one promise. */
export function under<Result>(promise: PromiseName, check: () => Result): Result {
  try {
    return check();
  } catch (error) {
    if (error instanceof Breach) throw error;
    // The suite freezes what it hands over, so a write to it throws.
    const wrote = error instanceof TypeError && /read.?only|not extensible|Cannot delete/i.test(error.message);
    throw new Breach(wrote ? 'Pure' : promise, error instanceof Error ? error.message : String(error), error);
  }
}

/** Fails unless the condition holds. */
export function insist(condition: unknown, message: string): asserts condition {
  if (!condition) throw new Error(message);
}

/** A value as JSON, cut short for a message. */
export const shown = (value: unknown): string => String(JSON.stringify(value)).slice(0, 300);

function difference(a: unknown, b: unknown, path: Path): string | null {
  if (Object.is(a, b)) return null;
  if ((Array.isArray(a) && Array.isArray(b)) || (isRecord(a) && isRecord(b))) {
    for (const key of new Set([...Object.keys(a), ...Object.keys(b)])) {
      const found = difference(Reflect.get(a, key), Reflect.get(b, key), [...path, key]);
      if (found) return found;
    }
    return null;
  }
  return `${pathText('', path)} is ${shown(a)} in one and ${shown(b)} in the other`;
}

/** Fails unless the two are the same JSON, key order aside. */
export function insistSame(a: unknown, b: unknown, message: string): void {
  const found = JSON.stringify(a) === JSON.stringify(b) ? null : difference(a, b, []);
  insist(!found, `${message}: ${found}`);
}

/** What the call throws, or `undefined`. */
export function thrownBy(call: () => unknown): unknown {
  try {
    call();
  } catch (error) {
    return error;
  }
  return undefined;
}

/** A copy with the keys of every object in the opposite order. */
export function reordered<Value>(value: Value): Value {
  if (Array.isArray(value)) return value.map(reordered) as Value;
  if (!isRecord(value)) return value;
  const fields = Object.entries(value).map(([key, field]) => [key, reordered(field)]);
  return Object.fromEntries(fields.reverse());
}

/** The seats that are asked. */
export const askedOf = (engine: Engine, state: BaseState): readonly string[] =>
  engine.pendingDecisions(state).map(({ player }) => player);

/** The seats and the spectator. */
export const onlookers = (state: BaseState): readonly (string | null)[] => [...state.players, null];

/** Every offer to every seat. */
export const allOffers = (engine: Engine, state: BaseState): readonly BaseAction[] =>
  engine.pendingDecisions(state).flatMap(({ player }) => engine.legalActions(state, player));
