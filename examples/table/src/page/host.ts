import { type Endpoint, proxy, wrap } from 'comlink';
import { useEffect, useState } from 'react';
import type { News } from '../host/protocol.js';
import type { TableHost } from '../host/table-host.js';
import { messageOf } from '../host/trouble.js';
import { failureToOpen } from './address.js';
import { say } from './words.js';

/** How often the worker is checked on, and how long it may take to answer, in milliseconds. */
const [WATCH, PATIENCE] = [2000, 10_000];

let fail: (cause: string) => void;
const failure = new Promise<string>((resolve) => {
  fail = resolve;
});

function startWorker(): Endpoint {
  try {
    const worker = new Worker(new URL('../host/worker.ts', import.meta.url), { type: 'module' });
    worker.addEventListener('error', ({ message }) => fail(message || say('workerUnloaded')));
    return worker;
  } catch (error) {
    fail(say('workerUnstarted', { cause: messageOf(error) }));
    return new MessageChannel().port1;
  }
}

/** The host, in its worker. */
export const host = wrap<TableHost>(startWorker());

/** The latest that the host has said of each thing. */
export interface HostState extends News {
  /** Whether it has taken up the game that the address names, or failed to. */
  readonly hasBegun?: boolean;
  /** Why it may never answer. */
  readonly failure?: string;
  /** Whether it is overdue with an answer. */
  readonly isSilent?: boolean;
}

/** A browser gives no sign of a worker that never arrives, or that it has ended for want of memory. */
async function watch(tell: (news: HostState) => void): Promise<never> {
  for (;;) {
    let wasSilent = false;
    const alarm = setTimeout(() => {
      wasSilent = true;
      tell({ isSilent: true });
    }, PATIENCE);
    await host.ping();
    clearTimeout(alarm);
    if (wasSilent) tell({ isSilent: false });
    await new Promise((resolve) => setTimeout(resolve, WATCH));
  }
}

/** Starts the host on the game with that key, and follows its news. The page can add news of its own. */
export function useHost(key: string | null): readonly [HostState, (news: News) => void] {
  const [state, setState] = useState<HostState>({});
  const [tell] = useState(() => (news: HostState) => setState((known) => ({ ...known, ...news })));
  const [firstKey] = useState(key);
  useEffect(() => {
    void failure.then((cause) => tell({ failure: cause }));
    void host
      .begin(proxy(tell), firstKey)
      .catch((error) => tell({ notice: `${failureToOpen(firstKey)} ${messageOf(error)}` }))
      .then(() => tell({ hasBegun: true }));
    void watch(tell);
  }, [tell, firstKey]);
  return [state, tell];
}
