import { proxy, wrap } from 'comlink';
import { useEffect, useState } from 'react';
import type { Host } from '../host/host.js';
import type { Snapshot } from '../host/protocol.js';

/** The host, in its worker. */
export const host = wrap<Host>(new Worker(new URL('../host/worker.ts', import.meta.url), { type: 'module' }));

/** The host's latest snapshot. */
export function useSnapshot(): Snapshot | null {
  const [snapshot, setSnapshot] = useState<Snapshot | null>(null);
  useEffect(() => {
    void host.listen(proxy(setSnapshot));
  }, []);
  return snapshot;
}
