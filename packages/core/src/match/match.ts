import * as z from 'zod';
import { deepFreeze, jsonCopy } from '../data/json.js';
import { parseShape } from '../data/validate.js';
import type { BaseAction, Engine, GameTypes, ManualSetup, Setup } from '../engine.js';
import { IllegalActionError, InvalidDataError } from '../errors.js';
import { checkEngine, recorderOf } from '../runtime/recorder.js';
import { Wording } from '../text/wording.js';
import { actionsTo, startAt } from './history.js';
import { logOf, logStepsOf } from './log.js';
import { readRecord, writeRecord } from './record.js';
import { audit, type Divergence, stateOf } from './replay.js';
import type { Match } from './types.js';
import { played, type Recorded, redone, type Standing, undone } from './undo.js';

const AUDIT = Symbol.for('age-of-sail.audit');

const importSchema = z.object({ from: z.enum(['start', 'latest']).default('start') });

function matchAt(engine: Engine, recorded: Recorded): Match {
  const { setup, place } = recorded;
  const { link, state } = place;
  const after = (actions: readonly BaseAction[]): Match =>
    matchAt(engine, { setup, ...actions.reduce<Standing>((at, action) => played(engine, at, action), recorded) });
  const moved = (to: Standing | null, code: string): Match => {
    if (to) return matchAt(engine, { setup, ...to });
    const words = new Wording(recorderOf(engine).rules.vocabulary, { pack: engine.pack });
    throw new IllegalActionError(words.refusal({ code, rule: 'undo' }));
  };
  const match: Match = {
    engine,
    setup,
    state,
    step: link.step,
    actions: () => actionsTo(link).map(deepFreeze),
    play: (...actions) => (actions.length > 0 ? after(actions) : match),
    concede: (player) => after([{ type: 'concede', player }]),
    canUndo: (player) => undone(engine, recorded, player) !== null,
    undo: (player) => moved(undone(engine, recorded, player), 'CANNOT_UNDO'),
    canRedo: (player) => redone(engine, recorded, player) !== null,
    redo: (player) => moved(redone(engine, recorded, player), 'CANNOT_REDO'),
    stateAt(step) {
      if (!Number.isInteger(step) || step < 0 || step > link.step) {
        throw new InvalidDataError({ path: 'step', message: `must be a whole number from 0 to ${link.step}` });
      }
      let at = link;
      while (at.before && at.step > step) at = at.before;
      return at === link ? state : stateOf(engine, at);
    },
    log: (player) => logOf(engine, place, player),
    logSteps: (player, options) => logStepsOf(engine, place, player, options?.secrets === true),
    export: () => writeRecord(engine, recorded),
  };
  return Object.assign(match, { [AUDIT]: () => audit(engine, setup, place) });
}

/** Starts a match. Throws `InvalidDataError` for a bad set-up. */
export function createMatch<T extends GameTypes, Id extends string = string>(
  engine: Engine<T>,
  setup: Setup<T, Id> | ManualSetup<T, Id>,
): Match<T> {
  checkEngine(engine);
  const place = startAt(engine, engine.createGame(setup));
  return matchAt(engine, {
    setup: deepFreeze(jsonCopy({ seed: '', ...setup } as object as Setup)),
    place,
    undone: [],
  }) as Match<T>;
}

/** Starts a match from a state, such as a loaded save. Its history begins there. */
export function resumeMatch<T extends GameTypes>(engine: Engine<T>, state: T['State']): Match<T> {
  checkEngine(engine);
  return matchAt(engine, {
    setup: null,
    place: startAt(engine, engine.applyActions(state, [])),
    undone: [],
  }) as Match<T>;
}

/** How `importMatch` opens a record. */
export interface ImportOptions {
  /** `'start'`, the default, opens it whole. `'latest'` takes only its latest state, which rescues a damaged record. */
  readonly from?: 'start' | 'latest' | undefined;
}

/**
 * Opens the text that `Match.export` wrote in this or any earlier release, whatever rules have been corrected since.
 * @throws `InvalidDataError` if it has been edited, with a path such as `record.actions[17]`.
 */
export function importMatch<T extends GameTypes>(
  engine: Engine<T>,
  text: string,
  options: ImportOptions = {},
): Match<T> {
  return matchAt(engine, readRecord(engine, text, parseShape(importSchema, options, 'options').from)) as Match<T>;
}

/** Plays a match again under today's rules with its recorded rolls. Gives where they first part, or `null` if nowhere. */
export function auditMatch<T extends GameTypes>(match: Match<T>): Divergence | null {
  const run: unknown = typeof match === 'object' && match && Reflect.get(match, AUDIT);
  if (typeof run !== 'function') throw new InvalidDataError({ path: 'match', message: 'must be a match' });
  return run();
}
