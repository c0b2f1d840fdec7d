/**
 * A host's store in PostgreSQL, for Node. Any number of servers may share it.
 * @module stores/postgres
 */
import type { Store, StoredGame } from 'age-of-sail/core/host';
import pg from 'pg';
import { Watchers } from './watchers.js';

const CHANNEL = 'age_of_sail';
/** How long a connection or a query may take, and how long to wait before listening again, in milliseconds. */
const [PATIENCE, PAUSE] = [10_000, 500];

// These run as one transaction, and the lock lets servers start together.
const SCHEMA = `
  SELECT pg_advisory_xact_lock(hashtext('${CHANNEL}'));
  DO $$ BEGIN IF to_regclass('age_of_sail_games') IS NULL THEN
    CREATE TABLE age_of_sail_games (
      id text PRIMARY KEY,
      revision integer NOT NULL,
      is_open boolean NOT NULL,
      written_at timestamptz NOT NULL DEFAULT now(),
      head text NOT NULL
    );
    CREATE INDEX age_of_sail_open_games ON age_of_sail_games (id) WHERE is_open;
    CREATE TABLE age_of_sail_entries (
      game text NOT NULL REFERENCES age_of_sail_games ON DELETE CASCADE,
      revision integer NOT NULL,
      entry text NOT NULL,
      PRIMARY KEY (game, revision)
    );
  END IF; END $$`;

/** One statement, so that the head, the entry and the notification all happen or none does. */
const writing = (head: string): string => `
  WITH game AS (${head} RETURNING id),
    entry AS (INSERT INTO age_of_sail_entries (game, revision, entry) SELECT id, $2, $5 FROM game)
  SELECT pg_notify('${CHANNEL}', id) FROM game`;
const INSERT = writing(
  'INSERT INTO age_of_sail_games (id, revision, is_open, head) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING',
);
const UPDATE = writing(
  'UPDATE age_of_sail_games SET revision = $2, is_open = $3, head = $4, written_at = now() WHERE id = $1 AND revision = $2 - 1',
);

/** Listens on a connection of its own, and on a new one whenever that is lost. Gives the function that ends it. */
async function listen(config: pg.ClientConfig, watchers: Watchers): Promise<() => Promise<void>> {
  let client: pg.Client;
  let retry: NodeJS.Timeout | undefined;
  let isClosed = false;

  async function connect(): Promise<void> {
    const own = new pg.Client(config);
    client = own;
    own.on('notification', ({ payload = '' }) => watchers.tell(payload));
    own.on('error', () => void own.end());
    try {
      await own.connect();
      await own.query(`LISTEN ${CHANNEL}`);
    } catch (error) {
      void own.end();
      throw error;
    }
    own.once('end', tryLater);
    watchers.tellAll();
  }

  function tryLater(): void {
    if (!isClosed) retry = setTimeout(() => connect().catch(tryLater), PAUSE);
  }

  await connect();
  return () => {
    isClosed = true;
    clearTimeout(retry);
    return client.end();
  };
}

/** Connects to the database that a `postgres://` URL names, and makes its two tables if they are not there. */
export async function postgresStore(url: string): Promise<Store> {
  const config = {
    connectionString: url,
    connectionTimeoutMillis: PATIENCE,
    query_timeout: PATIENCE,
    keepAlive: true,
    keepAliveInitialDelayMillis: PATIENCE,
  };
  const pool = new pg.Pool(config);
  // The pool drops an idle connection that has failed, and the next query makes another.
  pool.on('error', () => {});
  const watchers = new Watchers();
  const stopListening = await pool
    .query(SCHEMA)
    .then(() => listen(config, watchers))
    .catch(async (error) => {
      await pool.end();
      throw error;
    });
  const query = async <Row extends object>(name: string, text: string, ...values: unknown[]): Promise<Row[]> =>
    (await pool.query<Row>({ name, text, values })).rows;
  return {
    async read(id) {
      const [row] = await query<StoredGame>('read', 'SELECT revision, head FROM age_of_sail_games WHERE id = $1', id);
      return row ?? null;
    },
    async entries(id, first, last) {
      const text =
        'SELECT entry FROM age_of_sail_entries WHERE game = $1 AND revision BETWEEN $2 AND $3 ORDER BY revision';
      return (await query<{ entry: string }>('entries', text, id, first, last)).map(({ entry }) => entry);
    },
    async write(id, { revision, head, entry, isOpen }) {
      const [name, text] = revision === 1 ? ['insert', INSERT] : ['update', UPDATE];
      return (await query(name, text, id, revision, isOpen, head, entry)).length > 0;
    },
    watch: (id, listener) => watchers.add(id, listener),
    async countOpen() {
      const [row] = await query<{ open: string }>(
        'count',
        'SELECT count(*) AS open FROM age_of_sail_games WHERE is_open',
      );
      return Number(row?.open);
    },
    async close() {
      await Promise.all([stopListening(), pool.end()]);
    },
  };
}
