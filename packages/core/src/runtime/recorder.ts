// What a match needs of an engine beyond the contract, to store its history and to read it back.
import { isRecord } from '../data/json.js';
import type { Migration } from '../data/migration.js';
import type { Save } from '../data/save.js';
import type { ChanceSource } from '../dice/rolls.js';
import type { BaseAction, BasePack, BaseState, Engine } from '../engine.js';
import { InvalidDataError } from '../errors.js';
import type { AnyAsking, Position, Runtime, Trace } from './loose.js';

/** An engine keeps its recorder under this key, which survives spreading and a second loaded copy of core. */
export const RECORDER = Symbol.for('age-of-sail.recorder');

/** An engine's side of keeping records. */
export interface Recorder {
  /** The game's rules, in the engine's language. */
  readonly rules: Runtime;
  /** How the action that made a state went, or `null` if this engine did not make it. */
  traceOf(state: BaseState): Trace | null;
  /** A state's position. One that has not been seen is validated. */
  positionOf(state: unknown): Position;
  /** The components, as rule code has them. */
  readonly pack: BasePack;
  /** Runs a sound state that lies between two steps on to its first decision. */
  settle(state: BaseState): BaseState;
  /** `createGame` with given rolls. */
  begin(setup: unknown, rolls: ChanceSource): BaseState;
  /** `applyAction` with given rolls. */
  apply(state: BaseState, action: BaseAction, rolls: ChanceSource): BaseState;
  /** `saveGame` without the text. */
  save(state: BaseState): Save;
  /** `loadGame` without the text, for a save that may have been made before a rule was corrected. */
  reopen(save: unknown): BaseState;
  /** The migrations that lead from a format to the present one. */
  migrationsFrom(format: number): readonly Migration[];
}

/** An engine's recorder. */
export function recorderOf(engine: Engine): Recorder {
  const recorder: Recorder | undefined = isRecord(engine) ? Reflect.get(engine, RECORDER) : undefined;
  if (recorder) return recorder;
  throw new InvalidDataError({ path: 'engine', message: "must be a game's engine, or one made from it" });
}

/** A state's open questions, without the words that `pendingDecisions` would make for them. */
export const questionsIn = (engine: Engine, state: BaseState): readonly AnyAsking[] =>
  recorderOf(engine).positionOf(state).pending;

/** Refuses an argument that should be an engine and is not. */
export function checkEngine(engine: Engine): void {
  recorderOf(engine);
}
