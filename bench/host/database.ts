// A PostgreSQL server of the trial's own, from Debian's package, with its default durability.
import { execFile, execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, readdirSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { promisify } from 'node:util';
import { scratchFolder } from '../scratch.js';

const VERSIONS = '/usr/lib/postgresql';

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** Starts one, which stops when this program ends. `restart` stops it as a crash would. */
export async function startPostgres(): Promise<{ readonly url: string; restart(): Promise<unknown> }> {
  const control = `${VERSIONS}/${readdirSync(VERSIONS).at(-1)}/bin/pg_ctl`;
  const [folder, port] = [scratchFolder(), await freePort()];
  // It will not run as root.
  const uid =
    process.getuid?.() === 0 ? Number(execFileSync('id', ['-u', 'postgres'], { encoding: 'utf8' })) : undefined;
  if (uid) chownSync(folder, uid, -1);
  const options = { uid, cwd: folder };
  const run = (...words: string[]): Promise<unknown> => promisify(execFile)(control, ['-D', 'data', ...words], options);
  const start = ['-l', 'log', '-t', '600', '-o', `-p ${port} -h 127.0.0.1 -k ${folder}`];
  await run('init', '-o', '-U trial -A trust -E UTF8');
  await run('start', ...start);
  process.prependOnceListener('exit', () => execFileSync(control, ['-D', 'data', 'stop', '-m', 'immediate'], options));
  return {
    url: `postgres://trial@127.0.0.1:${port}/postgres`,
    restart: () => run('restart', '-m', 'immediate', ...start),
  };
}
