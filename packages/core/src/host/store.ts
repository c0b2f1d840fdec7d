/** A game as a store holds it. */
export interface StoredGame {
  /** How many times it has been written. */
  readonly revision: number;
  /** The text that says how it stands. */
  readonly head: string;
}

/** One write of a game. Its texts are JSON, and hold both sides' secrets. */
export interface StoreWrite extends StoredGame {
  /** The text to add to its history, under the number `revision`. */
  readonly entry: string;
  /** Whether it is still being played. */
  readonly isOpen: boolean;
}

/** Where a host keeps its games. `checkStore` tests one. */
export interface Store {
  /** A game's latest write, or `null` if there is no such game. */
  read(id: string): Promise<StoredGame | null>;
  /** A game's entries with the revisions `first` to `last`, in order. */
  entries(id: string, first: number, last: number): Promise<readonly string[]>;
  /**
   * Replaces the head and adds the entry, both or neither, if the stored revision is one less than the write's; a new
   * game's is 1. It says whether it did, once that would outlast a crash.
   */
  write(id: string, write: StoreWrite): Promise<boolean>;
  /** Calls the listener after each write of a game, and whenever it may have missed one. Gives a function that stops it. */
  watch(id: string, listener: () => void): () => void;
  /** How many games are open. */
  countOpen(): Promise<number>;
  /** Lets go of its files and connections. */
  close(): Promise<void>;
}

/** A store that lasts as long as the program: for tests, and for games in one page. */
export function memoryStore(): Store {
  const games = new Map<string, { readonly head: string; readonly entries: string[] }>();
  const open = new Set<string>();
  const watchers = new Map<string, Set<() => void>>();
  return {
    async read(id) {
      const game = games.get(id);
      return game ? { revision: game.entries.length, head: game.head } : null;
    },
    entries: async (id, first, last) => games.get(id)?.entries.slice(first - 1, last) ?? [],
    async write(id, { revision, head, entry, isOpen }) {
      const entries = games.get(id)?.entries ?? [];
      if (revision !== entries.length + 1) return false;
      entries.push(entry);
      games.set(id, { head, entries });
      if (isOpen) open.add(id);
      else open.delete(id);
      for (const listener of watchers.get(id) ?? []) listener();
      return true;
    },
    watch(id, listener) {
      const listeners = watchers.get(id) ?? new Set();
      const own = (): void => listener();
      watchers.set(id, listeners.add(own));
      return () => {
        if (listeners.delete(own) && listeners.size === 0) watchers.delete(id);
      };
    },
    countOpen: async () => open.size,
    close: async () => watchers.clear(),
  };
}
