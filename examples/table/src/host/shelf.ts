// All of this browser's games: those in its database, and those that the database would not take.

import { nanoid } from 'nanoid';
import {
  deleteStored,
  type Kept,
  listStored,
  moveSingleSlot,
  readSingleSlot,
  readStored,
  writeStored,
} from './database.js';
import type { Listing, Summary } from './protocol.js';
import { messageOf } from './trouble.js';
import { say } from './words.js';

/** The games of this browser, as one tab sees them. */
export class Shelf {
  /** Held here until they can be stored, so that starting another game does not lose them. */
  readonly #unstored = new Map<string, Kept>();
  /** Without it a tab still catches up, when it gets the focus or tries to write. */
  readonly #otherTabs = globalThis.BroadcastChannel ? new BroadcastChannel('age-of-sail-table') : null;
  #failure: string | null = null;

  /** `onChange` is called when another tab has stored or deleted a game. */
  constructor(onChange: () => void) {
    this.#otherTabs?.addEventListener('message', onChange);
  }

  /** Whether a game's latest moves are in this tab alone. */
  isUnstored(key: string): boolean {
    return this.#unstored.has(key);
  }

  /** Every game, the last played first. */
  async list(): Promise<Listing> {
    let failure = this.#unstored.size > 0 ? this.#failure : null;
    const stored = await listStored().catch((error) => {
      failure = messageOf(error);
      return [];
    });
    const unstored = [...this.#unstored.values()].map(({ summary }) => summary);
    const games = [...stored.filter(({ key }) => !this.isUnstored(key)), ...unstored];
    return { games: games.sort((a, b) => b.playedAt - a.playedAt), unstored: [...this.#unstored.keys()], failure };
  }

  /** A game. Throws if there is none under that key. */
  async read(key: string): Promise<Kept> {
    const kept = this.#unstored.get(key) ?? (await readStored(key));
    if (!kept) throw new Error(say('notHeld'));
    return kept;
  }

  /**
   * Keeps a game, and gives its summary from now on; or `null`, if another tab has moved first. Where both tabs have
   * moves that were shown, this one's go on as a game of their own, under a new key.
   */
  async write(kept: Kept): Promise<Summary | null> {
    const { summary } = kept;
    let revision: string | null;
    try {
      revision = await writeStored(kept);
    } catch (error) {
      this.#hold(kept, error);
      return summary;
    }
    const hadUnstoredMoves = this.#unstored.delete(summary.key);
    if (revision === null) {
      return hadUnstoredMoves ? this.write({ ...kept, summary: { ...summary, key: nanoid(), revision } }) : null;
    }
    this.#otherTabs?.postMessage(null);
    return { ...summary, revision };
  }

  /** Deletes a game. */
  async remove(key: string): Promise<void> {
    await deleteStored(key).catch((error) => {
      // A game that never reached the database can go without it.
      if (this.#unstored.get(key)?.summary.revision !== null) throw error;
    });
    this.#unstored.delete(key);
    this.#otherTabs?.postMessage(null);
  }

  /** Takes in the game that version 0.1.0 stored, if there is one, and gives its key. */
  async adopt(): Promise<string | null> {
    const kept = await readSingleSlot().catch(() => null);
    if (!kept) return null;
    try {
      if (!(await moveSingleSlot(kept.summary.key))) return null;
    } catch (error) {
      this.#hold(kept, error);
    }
    return kept.summary.key;
  }

  #hold(kept: Kept, error: unknown): void {
    this.#unstored.set(kept.summary.key, kept);
    this.#failure = messageOf(error);
  }
}
