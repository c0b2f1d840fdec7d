// A search takes long enough to hold up every other request, so the server does it on another thread.
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { BaseAction } from 'age-of-sail/core';
import type { HostSettings } from 'age-of-sail/core/host';

/** What the thread is asked. */
export interface Question {
  readonly game: string;
  readonly save: string;
  readonly seat: string;
  readonly seed: string;
}

/** The host's `search`, on a thread that starts when it is first needed. Games take turns, one decision each. */
export function searchOnThread(): NonNullable<HostSettings['search']> {
  let worker: Worker | undefined;
  let last: Promise<unknown> = Promise.resolve();
  async function ask(question: Question): Promise<BaseAction> {
    const thread = worker ?? new Worker(new URL('search-worker.js', import.meta.url));
    // One that throws has ended, so it is kept only once it has answered.
    worker = undefined;
    thread.ref();
    thread.postMessage(question);
    const [action] = await once(thread, 'message');
    thread.unref();
    worker = thread;
    return action;
  }
  return (engine, state, seat, { seed }) => {
    const answer = last.then(() => ask({ game: engine.game, save: engine.saveGame(state), seat, seed }));
    last = answer.catch(() => {});
    return answer;
  };
}
