// Servers in processes of their own, which say what they have used when they are asked.
import { once } from 'node:events';
import { type Spawned, spawnServer } from '../../test/host/http.js';

/** The built command. */
export const COMMAND = 'dist/cli/main.js';
/** Flags that keep one busy client under the server's limits. */
export const UNLIMITED = ['--open-games', '--new-games', '--requests'].flatMap((flag) => [flag, '1000000000']);

const PROBE = `process.on('message', (isCollecting) => {
  if (isCollecting) gc();
  const { user, system } = process.cpuUsage();
  const { heapUsed, rss } = process.memoryUsage();
  process.send({ milliseconds: (user + system) / 1000, heap: heapUsed / 1e6, resident: rss / 1e6 });
}).on('disconnect', () => process.exit())`;

/** What a process has used: processor time, and megabytes. */
export interface Usage {
  readonly milliseconds: number;
  readonly heap: number;
  readonly resident: number;
}

/** Starts a server that can be asked. */
export const probed = (script: string, ...flags: readonly string[]): Promise<Spawned> =>
  spawnServer(['--expose-gc', '--import', `data:text/javascript,${encodeURIComponent(PROBE)}`, script], flags);

/** Asks one. */
export async function usageOf({ child }: Spawned, isCollecting = false): Promise<Usage> {
  child.send(isCollecting);
  return (await once(child, 'message'))[0];
}

/** Kills one, and waits until it has gone. */
export async function kill({ child }: Spawned): Promise<void> {
  if (child.kill('SIGKILL')) await once(child, 'exit');
}
