import { jsonCopy } from '../data/json.js';
import type { BaseAction, Engine, GameTypes, Setup } from '../engine.js';
import { IllegalActionError, InvalidDataError } from '../errors.js';
import { extend, linksTo, startAt, stateOf } from './history.js';
import { logOf } from './log.js';
import { type Recorded, readRecord, writeRecord } from './record.js';
import type { Match } from './types.js';

const refused = (code: string, message: string): IllegalActionError =>
  new IllegalActionError({ code, rule: 'undo', message });

function matchAt(engine: Engine, recorded: Recorded, undone: readonly BaseAction[] = []): Match {
  const { setup, place } = recorded;
  const { link, state } = place;
  const after = (actions: readonly BaseAction[], stillUndone?: readonly BaseAction[]): Match =>
    matchAt(engine, { setup, place: actions.reduce((at, action) => extend(engine, at, action), place) }, stillUndone);
  const canUndo = (player: string): boolean => !link.isFinal && link.from?.action.player === player;
  const canRedo = (player: string): boolean => undone.length > 0 && undone[0]?.player === player;
  return {
    engine,
    setup,
    state,
    step: link.step,
    actions: () => linksTo(link).flatMap(({ from }) => from?.action ?? []),
    play: (...actions) => after(actions),
    concede: (player) => after([{ type: 'concede', player }]),
    canUndo,
    undo(player) {
      if (!link.from || !canUndo(player)) {
        throw refused(
          'CANNOT_UNDO',
          'Only your own last action can be taken back, and not once it has rolled or revealed anything.',
        );
      }
      const before = { link: link.from.link, state: stateOf(engine, link.from.link) };
      return matchAt(engine, { setup, place: before }, [link.from.action, ...undone]);
    },
    canRedo,
    redo(player) {
      if (!canRedo(player)) throw refused('CANNOT_REDO', 'You have no undone action to take again.');
      return after(undone.slice(0, 1), undone.slice(1));
    },
    stateAt(step) {
      if (!Number.isInteger(step) || step < 0 || step > link.step) {
        throw new InvalidDataError({ path: 'step', message: `must be a whole number from 0 to ${link.step}` });
      }
      let at = link;
      while (at.from && at.step > step) at = at.from.link;
      return at === link ? state : stateOf(engine, at);
    },
    log: (player) => logOf(engine, place, player),
    export: () => writeRecord(engine, recorded),
  };
}

/** Starts a match. Throws `InvalidDataError` for a bad set-up. */
export function createMatch<T extends GameTypes>(engine: Engine<T>, setup: Setup<T>): Match<T> {
  const place = startAt(engine.createGame(setup));
  return matchAt(engine, { setup: jsonCopy(setup), place }) as Match<T>;
}

/** Starts a match from a state, such as a loaded save. Its history begins there. */
export function resumeMatch<T extends GameTypes>(engine: Engine<T>, state: T['State']): Match<T> {
  return matchAt(engine, { setup: null, place: startAt(engine.applyActions(state, [])) }) as Match<T>;
}

/** How `importMatch` opens a record. */
export interface ImportOptions {
  /** `'start'` replays it, which is the default. `'latest'` takes its latest state, and drops the history. */
  readonly from?: 'start' | 'latest' | undefined;
}

/**
 * Opens the text that `Match.export` wrote.
 * @throws `InvalidDataError`. If the record no longer replays, the path names the first bad action, as in
 * `record.actions[17]`, and `{ from: 'latest' }` still opens it.
 */
export function importMatch<T extends GameTypes>(
  engine: Engine<T>,
  text: string,
  { from = 'start' }: ImportOptions = {},
): Match<T> {
  return matchAt(engine, readRecord(engine, text, from)) as Match<T>;
}
