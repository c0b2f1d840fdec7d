// boardgame.io's stores have no lock and no conditional write, so each write is read back.
import type { LogEntry, Server, State, StorageAPI } from 'boardgame.io';
import type { HostState } from './game.js';
import { movesSince, pointOf, standingLog } from './trail.js';

/** A match as the store has it. */
export interface Stored {
  readonly state: State<HostState>;
  readonly metadata: Server.MatchData;
}

/** What a client needs besides, when it starts to watch. */
export interface History {
  readonly log: LogEntry[];
  readonly initialState: State<HostState>;
}

const PATIENCE_MS = 10_000;
const LONGEST_SETTLING_MS = 1000;

/** The result of work on the store, or an error if the store keeps the match's other moves waiting too long. */
export async function inTime<Result>(work: Result | Promise<Result>): Promise<Result> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const late = new Promise<never>((_resolve, reject) => {
    timer = setTimeout(() => reject(new Error(`The store did not answer in ${PATIENCE_MS} ms.`)), PATIENCE_MS);
  });
  return Promise.race([work, late]).finally(() => clearTimeout(timer));
}

/** Waits for a rival's write to land. It began before ours ended, and should take about as long as ours did. */
export async function settle(began: number): Promise<void> {
  const wait = Math.min(1.5 * (Date.now() - began), LONGEST_SETTLING_MS);
  if (wait > 0) await new Promise((resolve) => setTimeout(resolve, wait));
}

/** One match's place in the store. */
export class MatchStore {
  readonly #db: StorageAPI.Async;
  readonly #gameName: string;
  readonly #matchID: string;

  constructor(db: StorageAPI.Async, gameName: string, matchID: string) {
    this.#db = db;
    this.#gameName = gameName;
    this.#matchID = matchID;
  }

  /** The match, unless it is missing or belongs to another game. */
  async read(): Promise<Stored | undefined> {
    const { state, metadata } = await inTime(this.#db.fetch(this.#matchID, { state: true, metadata: true }));
    return state && metadata?.gameName === this.#gameName ? { state, metadata } : undefined;
  }

  /** The first state, and the log that leads from it to this one. */
  async history(state: State<HostState>): Promise<History> {
    const { log, initialState } = await inTime(this.#db.fetch(this.#matchID, { log: true, initialState: true }));
    return { log: standingLog(log ?? [], state), initialState };
  }

  /** Replaces the metadata. */
  async setMetadata(metadata: Server.MatchData): Promise<void> {
    await inTime(this.#db.setMetadata(this.#matchID, metadata));
  }

  /** Writes a state over the one that it came from, if that still stands. Gives whatever the store then holds. */
  async advance(from: State<HostState>, to: State<HostState>, entries: LogEntry[]): Promise<Stored | undefined> {
    const began = Date.now();
    const before = await this.read();
    if (!before || movesSince(pointOf(from), before.state) !== 0) return before;
    try {
      await inTime(this.#db.setState(this.#matchID, to, entries));
    } catch (error) {
      // A write can land although its answer is lost.
      const after = await this.read();
      if (after && movesSince(pointOf(to), after.state) !== null) return after;
      throw error;
    }
    await settle(began);
    // The write was acknowledged, so a failed look at it is no reason to tell the player otherwise.
    return this.read().catch(() => ({ ...before, state: to }));
  }
}
