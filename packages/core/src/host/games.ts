// Reading and writing whole games. Every call starts from the store, and starts again if another write came first.
import { sameJson } from '../data/json.js';
import type { BaseEvent, BaseState, Engine } from '../engine.js';
import { quoted } from '../english.js';
import { InvalidDataError, must } from '../errors.js';
import { recorderOf } from '../runtime/recorder.js';
import { withoutReasons } from '../text/reasons.js';
import { playOn } from './deputy.js';
import { Play } from './play.js';
import type { StoredGame } from './store.js';
import { type Entry, type Head, readHead, readSteps, type StoredStep } from './stored.js';
import type { HostSettings } from './types.js';

const GAME_ID = /^[0-9a-f]{32}$/;
/** How many opened games are remembered, which saves validating a state that the store shows to be unchanged. */
const REMEMBERED = 64;
/** Each failure means that another request succeeded, so only a broken store gets here. */
const MOST_TRIES = 1000;
/** How many entries are read at a time on the way back to a checkpoint. */
const PAGE = 64;

interface Opened {
  readonly text: string;
  readonly head: Head;
  readonly engine: Engine;
  readonly state: BaseState;
  /** If this host made the write: its steps, and the head that they followed. Its watchers are about to ask for them. */
  readonly written?: { readonly steps: readonly StoredStep[]; readonly after: Head };
}

const privateError = (id: string, cause: unknown): Error =>
  new Error(`The stored game ${id} cannot be opened or played on.`, { cause });

/** Runs something whose errors may name a secret, so that they cannot pass for the two that a seat may be shown. */
export function inPrivate<Result>(id: string, work: () => Result): Result {
  try {
    return work();
  } catch (cause) {
    throw privateError(id, cause);
  }
}

/** A stored state, in the first engine that has its pack and house rules. */
function reopen(engines: readonly Engine[], { game, latest }: Head): Pick<Opened, 'engine' | 'state'> {
  let failure: unknown;
  for (const engine of engines.filter((it) => it.game === game)) {
    try {
      return { engine, state: recorderOf(engine).reopen(latest) };
    } catch (error) {
      failure ??= error;
    }
  }
  throw failure ?? new Error(`The host has no engine for ${game}.`);
}

/** What corrected rules did as a stored state was opened, or `null` if they left it where it was. */
function caughtUpEvents(engine: Engine, { latest }: Head, state: BaseState): readonly BaseEvent[] | null {
  const stored = latest.state as BaseState;
  const further = state.events.slice(stored.events.length);
  const isMigrated = recorderOf(engine).migrationsFrom(latest.format).length > 0;
  const isAsItWas = isMigrated || sameJson([stored.agenda, stored.picks], [state.agenda, state.picks]);
  return isAsItWas && further.length === 0 ? null : withoutReasons(further);
}

/** The games in one store. */
export class Games {
  readonly #opened = new Map<string, Opened>();
  readonly #reading = new Map<string, Promise<StoredGame | null>>();

  constructor(readonly settings: HostSettings) {}

  /** A game's revision and head, without opening its state. */
  async peek(id: string): Promise<{ readonly revision: number; readonly text: string; readonly head: Head } | null> {
    const stored = typeof id === 'string' && GAME_ID.test(id) ? await this.#readHead(id) : null;
    if (!stored) return null;
    const known = this.#opened.get(id);
    const head = known?.text === stored.head ? known.head : inPrivate(id, () => readHead(stored.head));
    return { revision: stored.revision, text: stored.head, head };
  }

  /** Changes a game, plays on for the computer and the orders, and stores it all or nothing. `caller` is who asked. */
  async change(id: string, caller: string | null, work: (play: Play) => unknown): Promise<Play> {
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const play = await this.#open(id);
      await work(play);
      if (await this.finish(id, caller, play)) return play;
    }
    throw new Error(`The store refused ${MOST_TRIES} writes of the game ${id}.`);
  }

  /** Plays on, and writes what has changed. Says whether that stands. */
  async finish(id: string, caller: string | null, play: Play): Promise<boolean> {
    await playOn(play, this.settings).catch((cause) => Promise.reject(privateError(id, cause)));
    if (!play.isChanged) return true;
    const { engine, state, steps, revision } = play;
    const head = play.nextHead();
    const text = JSON.stringify(head);
    const entry = JSON.stringify({ format: head.latest.format, steps } satisfies Entry);
    const write = { revision: revision + 1, head: text, entry, isOpen: state.outcome === null };
    // Watchers may read it before the write is answered. If that fails, the store never shows this text.
    this.#remember(id, { text, head, engine, state, written: { steps, after: play.head } });
    if (!(await this.settings.store.write(id, write))) return false;
    for (const seat of play.summoned) {
      if (head.computer.includes(seat) || !play.isAsked(seat)) continue;
      const notify = async (): Promise<unknown> => this.settings.onTurn?.({ id, seat, isPresent: seat === caller });
      notify().catch((error) => this.settings.onError?.(error));
    }
    return true;
  }

  /** A game's steps from a revision on, with those of the present request. */
  async stepsFrom(id: string, play: Play, first: number): Promise<readonly StoredStep[]> {
    return [...(await this.#read(id, play.engine, first, play.revision)), ...play.steps];
  }

  /** The steps that came after an onlooker's cursor. The history is read backwards, so only they cost anything. */
  async stepsSince(id: string, play: Play, seat: string | null, cursor: number): Promise<readonly StoredStep[]> {
    const place = play.onlookers.indexOf(play.onlooker(seat));
    const isNew = ({ versions }: StoredStep): boolean => must(versions[place]) > cursor;
    const hasSeen = ({ onlookers }: Head): boolean => must(onlookers[place]).version <= cursor;
    const { head, written } = this.#opened.get(id) ?? {};
    if (head === play.head && written && hasSeen(written.after)) return [...written.steps, ...play.steps].filter(isNew);
    let steps: readonly StoredStep[] = play.steps;
    let isWhole = hasSeen(play.head);
    for (let last = play.revision, count = 2; !isWhole && last > 0; count *= 8) {
      const first = cursor === 0 ? 1 : Math.max(1, last - count + 1);
      const page = await this.#read(id, play.engine, first, last);
      steps = [...page, ...steps];
      isWhole = !page.every(isNew);
      last = first - 1;
    }
    return steps.filter(isNew);
  }

  /** The steps from a checkpoint to the one that brought an onlooker to a cursor. No more of the history is read whole. */
  async stepsUpTo(id: string, play: Play, seat: string | null, cursor: number): Promise<readonly StoredStep[]> {
    const place = play.onlookers.indexOf(play.onlooker(seat));
    const isThere = ({ versions }: StoredStep): boolean => must(versions[place]) >= cursor;
    const read = (first: number, last: number) => this.#read(id, play.engine, first, last);
    // The present request's own steps stand for the revision after the last.
    let [low, high, steps] = [1, play.revision + 1, play.steps as readonly StoredStep[]];
    for (let end = high; low < end; ) {
      const middle = Math.floor((low + end) / 2);
      let [last, found] = [middle, await read(middle, middle)];
      // A change of orders writes no step.
      while (found.length === 0 && last + 1 < end) {
        const first = last + 1;
        last = Math.min(end - 1, last + PAGE);
        found = await read(first, last);
      }
      if (found.some(isThere)) [high, steps] = [middle, found];
      if (found.length === 0 || found.some(isThere)) end = middle;
      else low = last + 1;
    }
    steps = steps.slice(0, steps.findIndex(isThere) + 1);
    for (let last = high - 1; last > 0 && !steps.some(({ checkpoint }) => checkpoint); last -= PAGE) {
      steps = [...(await read(Math.max(1, last - PAGE + 1), last)), ...steps];
    }
    return steps;
  }

  /** The watchers of a game all wake at once, and share one read. It starts after the last has asked, so it is fresh for each. */
  #readHead(id: string): Promise<StoredGame | null> {
    const start = (): Promise<StoredGame | null> => {
      this.#reading.delete(id);
      return this.settings.store.read(id);
    };
    const reading = this.#reading.get(id) ?? Promise.resolve().then(start);
    this.#reading.set(id, reading);
    return reading;
  }

  async #read(id: string, engine: Engine, first: number, last: number): Promise<readonly StoredStep[]> {
    const texts = await this.settings.store.entries(id, first, last);
    return inPrivate(id, () => {
      if (texts.length !== last - first + 1) throw new Error(`Some of its entries ${first} to ${last} are missing.`);
      return texts.flatMap((text) => readSteps(engine, text));
    });
  }

  async #open(id: string): Promise<Play> {
    const found = await this.peek(id);
    if (!found) throw new InvalidDataError({ path: 'id', message: `there is no game ${quoted(id)}` });
    const { revision, text, head } = found;
    return inPrivate(id, () => {
      const known = this.#opened.get(id);
      const opened = known?.text === text ? known : { text, head, ...reopen(this.settings.engines, head) };
      this.#remember(id, opened);
      const { engine, state } = opened;
      const play = new Play(engine, opened.head, revision, state);
      const further = opened.written ? null : caughtUpEvents(engine, head, state);
      if (further) play.catchUp(further);
      return play;
    });
  }

  #remember(id: string, opened: Opened): void {
    this.#opened.delete(id);
    this.#opened.set(id, opened);
    const [oldest] = this.#opened.keys();
    if (this.#opened.size > REMEMBERED) this.#opened.delete(must(oldest));
  }
}
