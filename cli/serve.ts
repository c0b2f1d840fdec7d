import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { InvalidDataError } from 'age-of-sail/core';
import type { Store } from 'age-of-sail/core/host';
import { LIMITS, type Limits } from '../server/limits.js';
import { startServer } from '../server/server.js';
import { GAMES } from './games.js';
import { searchOnThread } from './searcher.js';
import { printable, say } from './terminal.js';

interface Flags extends Pick<Limits, 'openGames' | 'newGames' | 'requests'> {
  readonly port: number;
  readonly host: string;
  readonly database: string;
  readonly publicUrl?: string;
  readonly behindProxy?: boolean;
}

/** The build puts the table beside the command. */
const TABLE = fileURLToPath(new URL('../table', import.meta.url));

/** An error with its causes. No request is ever logged, so neither is a token. */
const causesOf = (error: unknown): string =>
  error instanceof Error
    ? [error.message || Reflect.get(error, 'code'), ...(error.cause ? [causesOf(error.cause)] : [])].join(' ')
    : String(error);

const report = (error: unknown): void => void process.stderr.write(`${printable(`error: ${causesOf(error)}`)}\n`);

/** The message never repeats the address, which may hold a password. */
async function openStore(database: string): Promise<Store> {
  try {
    if (/^postgres(ql)?:\/\//i.test(database)) {
      return await (await import('age-of-sail/stores/postgres')).postgresStore(database);
    }
    if (/^\w+:\/\/|^:memory:$/.test(database)) throw new Error('it must be a file, or a postgres:// URL');
    return await (await import('age-of-sail/stores/sqlite')).sqliteStore(database);
  } catch (error) {
    throw new InvalidDataError({ path: '--database', message: `cannot be opened: ${causesOf(error)}` });
  }
}

function siteOf(url: string): string {
  if (/^https?:\/\/[^?#]+$/i.test(url) && URL.canParse(url)) return new URL(url).href.replace(/\/?$/, '/');
  throw new InvalidDataError({ path: '--public-url', message: 'must be such as https://games.example.org' });
}

/** `age-of-sail serve`: runs until it is told to stop. */
export async function serve({ port, host, database, publicUrl, behindProxy, ...limits }: Flags): Promise<void> {
  const site = publicUrl === undefined ? undefined : siteOf(publicUrl);
  const engines = await Promise.all(Object.values(GAMES).map(async (game) => (await game.load()).engine));
  const table = existsSync(TABLE) ? TABLE : undefined;
  const stopped = new Promise((resolve) => process.once('SIGINT', resolve).once('SIGTERM', resolve));
  const store = await openStore(database);
  try {
    const settings = { engines, store, limits: { ...LIMITS, ...limits }, table, publicUrl: site, behindProxy, report };
    const server = await startServer({ ...settings, search: searchOnThread() }, port, host);
    say(`Serving on ${server.url}`);
    if (!table) say('The table has not been built, so only the API is served.');
    await stopped;
    await server.close();
  } finally {
    await store.close();
  }
}
