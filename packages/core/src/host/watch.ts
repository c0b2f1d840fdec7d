// Pushes for one onlooker. The store tells of every write, secret picks included, so only a rise in his version passes.
import type { Games } from './games.js';
import type { HostSeat, Look, WatchOptions } from './types.js';

interface Watched extends Pick<HostSeat, 'look'> {
  readonly games: Games;
  readonly id: string;
  readonly seat: string | null;
}

/** Calls the listener with one look at a time, and waits for it. Writes that come meanwhile make one further look. */
export function watchSeat(
  { games, id, seat, look }: Watched,
  listener: (look: Look) => unknown,
  { since, onError }: WatchOptions,
): () => void {
  let last: Look | undefined;
  let [isDue, isBusy, isStopped] = [false, false, false];

  async function hasNews(): Promise<boolean> {
    if (!last) return true;
    const stored = await games.peek(id);
    return stored?.head.onlookers.find((onlooker) => onlooker.seat === seat)?.version !== last.version;
  }

  async function catchUp(): Promise<void> {
    while (isDue && !isStopped) {
      isDue = false;
      if (!(await hasNews())) continue;
      last = await look({ since: last?.cursor ?? since });
      if (!isStopped) await listener(last);
    }
    isBusy = false;
  }

  function wake(): void {
    isDue = true;
    if (isBusy) return;
    isBusy = true;
    catchUp().catch((error) => {
      if (isStopped) return;
      stop();
      onError?.(error);
    });
  }

  function stop(): void {
    isStopped = true;
    unwatch();
  }

  const unwatch = games.settings.store.watch(id, wake);
  wake();
  return stop;
}
