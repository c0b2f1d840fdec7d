// The text form of a match: its start, its actions and its latest state.
import * as z from 'zod';
import { parseJson, sameJson } from '../data/json.js';
import { parseShape } from '../data/validate.js';
import type { BaseAction, BaseState, Engine, Setup } from '../engine.js';
import { quoted } from '../english.js';
import { IllegalActionError, InvalidDataError } from '../errors.js';
import { applyMove, digestOf, extend, linksTo, type Place, startAt } from './history.js';

const RECORD_FORMAT = 1;
const LARGEST_RECORD = 50_000_000;
const STILL_OPENS = 'the record can still be opened from its latest state';

const headSchema = z.looseObject({ record: z.int().min(1), game: z.string(), latest: z.unknown() });
const bodySchema = z.object({
  setup: z.unknown(),
  start: z.unknown().optional(),
  actions: z.array(z.unknown()),
  digests: z.array(z.string()).default([]),
});

/** A match as the record gives it. */
export interface Recorded {
  readonly setup: Setup | null;
  readonly place: Place;
}

/** The text of a record. */
export function writeRecord(engine: Engine, { setup, place }: Recorded): string {
  const saved = (state: BaseState): unknown => JSON.parse(engine.saveGame(state));
  const links = linksTo(place.link);
  const start = links[0]?.checkpoint as BaseState;
  const actions = links.flatMap(({ from }) => from?.action ?? []);
  let state = start;
  const digests = actions.map((action) => {
    state = applyMove(engine, state, action);
    return digestOf(action, state);
  });
  const origin = setup ? { setup } : { setup, start: saved(start) };
  return JSON.stringify({
    record: RECORD_FORMAT,
    game: engine.game,
    ...origin,
    actions,
    digests,
    latest: saved(place.state),
  });
}

/** Runs a reader, and moves the paths in its errors to where that part lies in the record. */
function inPart<Result>(part: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InvalidDataError)) throw error;
    const moved = (path: string): string =>
      `record.${part}${path.replace(/^(save|setup)/, '').replace(/^(?=\w)/, '.')}`;
    throw new InvalidDataError(error.problems.map(({ path, message }) => ({ path: moved(path), message })));
  }
}

const loadPart = (engine: Engine, part: string, save: unknown): BaseState =>
  inPart(part, () => engine.loadGame(JSON.stringify(save ?? null)));

function replay(engine: Engine, data: unknown, latest: BaseState): Recorded {
  const { setup, start, actions, digests } = parseShape(bodySchema, data, 'record', LARGEST_RECORD);
  let place = startAt(
    setup ? inPart('setup', () => engine.createGame(setup as Setup)) : loadPart(engine, 'start', start),
  );
  // Events may be reworded between releases, so a changed digest counts only once the replay has really failed.
  let diverged: InvalidDataError | undefined;
  const badAction = (index: number, cause: string): InvalidDataError =>
    new InvalidDataError({ path: `record.actions[${index}]`, message: `${cause}; ${STILL_OPENS}` });
  for (const [index, action] of (actions as readonly BaseAction[]).entries()) {
    try {
      place = extend(engine, place, action);
    } catch (error) {
      if (!(error instanceof IllegalActionError)) throw error;
      throw diverged ?? badAction(index, `is refused as ${error.code} (${error.message})`);
    }
    if (!diverged && index < digests.length && digestOf(action, place.state) !== digests[index]) {
      diverged = badAction(index, `(${quoted(action.type)}) no longer does what was recorded`);
    }
  }
  if (sameJson({ ...latest, events: [] }, { ...place.state, events: [] }))
    return { setup: (setup ?? null) as Setup | null, place };
  throw (
    diverged ??
    new InvalidDataError({ path: 'record.latest', message: `is not where the actions lead; ${STILL_OPENS}` })
  );
}

/** Reads a record, by replaying it or from its latest state alone. */
export function readRecord(engine: Engine, text: string, from: 'start' | 'latest'): Recorded {
  const data = parseJson(text, 'record', LARGEST_RECORD);
  const head = parseShape(headSchema, data, 'record', LARGEST_RECORD);
  if (head.game !== engine.game) {
    throw new InvalidDataError({ path: 'record.game', message: `is ${quoted(head.game)}, but this is ${engine.game}` });
  }
  if (head.record > RECORD_FORMAT) {
    const message = `is ${head.record}, from a later release; this one reads up to ${RECORD_FORMAT}`;
    throw new InvalidDataError({ path: 'record.record', message });
  }
  const latest = loadPart(engine, 'latest', head.latest);
  return from === 'latest' ? { setup: null, place: startAt(latest) } : replay(engine, data, latest);
}
