/**
 * A host's store in an SQLite file, for Node.
 * @module stores/sqlite
 */
import { appendFileSync, existsSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import type { Store, StoreWrite } from 'age-of-sail/core/host';
import Database from 'libsql';
import { Watchers } from './watchers.js';

const SCHEMA = `
  PRAGMA busy_timeout = 5000;
  PRAGMA page_size = 16384;
  PRAGMA journal_mode = WAL;
  PRAGMA synchronous = FULL;
  PRAGMA foreign_keys = ON;
  CREATE TABLE IF NOT EXISTS age_of_sail_games (
    id TEXT PRIMARY KEY,
    revision INTEGER NOT NULL,
    is_open INTEGER NOT NULL,
    written_at TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP,
    head TEXT NOT NULL
  );
  CREATE INDEX IF NOT EXISTS age_of_sail_open_games ON age_of_sail_games (id) WHERE is_open;
  CREATE TABLE IF NOT EXISTS age_of_sail_entries (
    game TEXT NOT NULL REFERENCES age_of_sail_games ON DELETE CASCADE,
    revision INTEGER NOT NULL,
    entry TEXT NOT NULL,
    PRIMARY KEY (game, revision)
  );`;

interface Waiting extends StoreWrite {
  readonly id: string;
}

/**
 * Opens a file, or makes one that only its owner can read. A write is on the disk before it is answered. Other processes
 * may share the file safely, but a watcher hears only of this store's writes.
 */
export async function sqliteStore(file: string): Promise<Store> {
  // Closing a file drops all of this process's locks on it, and another would then delete the log of a store in use.
  if (!existsSync(file)) appendFileSync(file, '', { mode: 0o600 });
  const database = new Database(file);
  database.exec(SCHEMA);
  const read = database.prepare('SELECT revision, head FROM age_of_sail_games WHERE id = ?');
  // One row is asked for, since libsql's `all` costs more than the rest of a move.
  const list = database.prepare(
    `SELECT json_group_array(entry ORDER BY revision) AS entries FROM age_of_sail_entries
     WHERE game = ? AND revision BETWEEN ? AND ?`,
  );
  const count = database.prepare('SELECT count(*) AS open FROM age_of_sail_games WHERE is_open');
  const insert = database.prepare(
    'INSERT INTO age_of_sail_games (id, revision, is_open, head) VALUES (?1, ?2, ?3, ?4) ON CONFLICT DO NOTHING',
  );
  const update = database.prepare(
    `UPDATE age_of_sail_games SET revision = ?2, is_open = ?3, head = ?4, written_at = CURRENT_TIMESTAMP
     WHERE id = ?1 AND revision = ?2 - 1`,
  );
  const append = database.prepare('INSERT INTO age_of_sail_entries (game, revision, entry) VALUES (?, ?, ?)');
  const writeAll = database.transaction((writes: readonly Waiting[]): boolean[] =>
    writes.map(({ id, revision, head, entry, isOpen }) => {
      const { changes } = (revision === 1 ? insert : update).run([id, revision, Number(isOpen), head]);
      if (changes > 0) append.run([id, revision, entry]);
      return changes > 0;
    }),
  );
  /** Waiting for the disk is most of a write's cost, so those that arrive together share one transaction. */
  let batch: { readonly writes: Waiting[]; readonly answers: Promise<boolean[]> } | undefined;
  async function commitSoon(writes: readonly Waiting[]): Promise<boolean[]> {
    await setImmediate();
    batch = undefined;
    return writeAll.immediate(writes);
  }
  const watchers = new Watchers();
  return {
    async read(id) {
      const row = read.get([id]) as { revision: number; head: string } | undefined;
      return row ? { revision: row.revision, head: row.head } : null;
    },
    entries: async (id, first, last) => JSON.parse((list.get([id, first, last]) as { entries: string }).entries),
    async write(id, given) {
      if (!batch) {
        const writes: Waiting[] = [];
        batch = { writes, answers: commitSoon(writes) };
      }
      const place = batch.writes.push({ ...given, id }) - 1;
      const isWritten = (await batch.answers)[place] === true;
      if (isWritten) watchers.tell(id);
      return isWritten;
    },
    watch: (id, listener) => watchers.add(id, listener),
    countOpen: async () => (count.get([]) as { open: number }).open,
    async close() {
      await batch?.answers.catch(() => {});
      database.exec('PRAGMA wal_checkpoint(TRUNCATE)');
      database.close();
    },
  };
}
