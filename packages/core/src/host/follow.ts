import type { Store } from './store.js';

/**
 * Runs `catchUp` now and after each write of a game, one at a time: writes that come meanwhile make one further run.
 * Gives the function that stops it, as a failure also does.
 */
export function follow(
  store: Store,
  id: string,
  catchUp: (isWanted: () => boolean) => Promise<void>,
  onError?: (error: unknown) => void,
): () => void {
  let [isDue, isBusy, isStopped] = [false, false, false];

  async function run(): Promise<void> {
    while (isDue && !isStopped) {
      isDue = false;
      await catchUp(() => !isStopped);
    }
    isBusy = false;
  }

  function wake(): void {
    isDue = true;
    if (isBusy) return;
    isBusy = true;
    run().catch((error) => {
      if (isStopped) return;
      stop();
      onError?.(error);
    });
  }

  function stop(): void {
    isStopped = true;
    unwatch();
  }

  const unwatch = store.watch(id, wake);
  wake();
  return stop;
}
