import { type Endpoint, proxy, wrap } from 'comlink';
import { useEffect, useState } from 'react';
import type { Host } from '../host/host.js';
import type { News } from '../host/protocol.js';
import { messageOf } from '../host/trouble.js';

/** How long the worker may be silent at the start before the page says so, in milliseconds. */
const PATIENCE = 10_000;

let fail: (cause: string) => void;
const failure = new Promise<string>((resolve) => {
  fail = resolve;
});

function startWorker(): Endpoint {
  try {
    const worker = new Worker(new URL('../host/worker.ts', import.meta.url), { type: 'module' });
    worker.addEventListener('error', ({ message }) => fail(message || 'Its worker could not be loaded.'));
    return worker;
  } catch (error) {
    fail(`Its worker could not be started: ${messageOf(error)}`);
    return new MessageChannel().port1;
  }
}

/** The host, in its worker. */
export const host = wrap<Host>(startWorker());

/** The latest that the host has said of each thing. */
export interface HostState extends News {
  /** Whether it has taken up the game that the address names, or failed to. */
  readonly hasBegun?: boolean;
  /** Why it may never answer. */
  readonly failure?: string;
}

/** Starts the host on the game with that key, and follows its news. The page can add news of its own. */
export function useHost(key: string | null): readonly [HostState, (news: News) => void] {
  const [state, setState] = useState<HostState>({});
  const [tell] = useState(() => (news: HostState) => setState((known) => ({ ...known, ...news })));
  const [firstKey] = useState(key);
  useEffect(() => {
    void failure.then((cause) => tell({ failure: cause }));
    setTimeout(fail, PATIENCE, 'It is taking too long to load.');
    void host
      .begin(proxy(tell), firstKey)
      .catch((error) => tell({ notice: `The stored game could not be opened. ${messageOf(error)}` }))
      .then(() => tell({ hasBegun: true }));
  }, [tell, firstKey]);
  return [state, tell];
}
