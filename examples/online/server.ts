import { randomUUID } from 'node:crypto';
import { createRequire } from 'node:module';
import type { AddressInfo } from 'node:net';
import type { Engine } from 'age-of-sail/core';
import { protectServer, toBoardgame } from 'age-of-sail/core/online';

// boardgame.io's subpaths can be loaded in Node only by `require`.
const { Origins, Server }: typeof import('boardgame.io/dist/types/packages/server.js') = createRequire(import.meta.url)(
  'boardgame.io/server',
);

/** A running server. */
export interface Host {
  readonly url: string;
  /** boardgame.io's own object, with the store and the Koa application. */
  readonly server: ReturnType<typeof Server>;
  close(): Promise<void>;
}

/** Hosts the engines on the loopback address. Port 0 takes any free port, and `options` may name a store. */
export async function host(
  engines: readonly Engine[],
  port: number,
  newSeed: () => string = randomUUID,
  options: Partial<Parameters<typeof Server>[0]> = {},
): Promise<Host> {
  const games = engines.map((engine) => toBoardgame(engine, { newSeed }));
  const server = Server({ origins: [Origins.LOCALHOST], ...options, games: [...games, ...(options.games ?? [])] });
  protectServer(server, games);
  // boardgame.io passes `port` straight to Node's `listen`, which is the only way to give it an address as well.
  const { appServer } = await server.run({ port: { port, host: '127.0.0.1' } as never });
  return {
    url: `http://127.0.0.1:${(appServer.address() as AddressInfo).port}`,
    server,
    close: () =>
      new Promise((resolve) => {
        appServer.close(() => resolve());
        appServer.closeAllConnections();
      }),
  };
}
