import { once } from 'node:events';
import { createServer } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { type AppSettings, createApp } from './app.js';
import { answerTo, Problem } from './problems.js';
import { Streams } from './streams.js';

/** How long a request may take to arrive, and how long those in hand get at shutdown, in milliseconds. */
const [REQUEST_TIME, GRACE] = [30_000, 10_000];
const SWEEP = 50;

/** A server that is listening. */
export interface Server {
  readonly url: string;
  /** Takes no more requests, ends the event streams, and waits for the requests in hand. It leaves the store open. */
  close(): Promise<void>;
}

/** Starts a server. */
export async function startServer(settings: AppSettings, port: number, address: string): Promise<Server> {
  const streams = new Streams(settings.limits, settings.report);
  const listener = getRequestListener(createApp(settings, streams).fetch, {
    // This is for a request whose address or headers make no URL.
    errorHandler: () => Response.json(answerTo(new Problem('UNREADABLE')).body, { status: 400 }),
  });
  const server = createServer({ requestTimeout: REQUEST_TIME, headersTimeout: REQUEST_TIME }, listener);
  await once(server.listen(port, address), 'listening');
  // Running out of file descriptors, for one, must not stop it.
  server.on('error', settings.report);
  return {
    url: `http://${isIPv6(address) ? `[${address}]` : address}:${(server.address() as AddressInfo).port}`,
    async close() {
      const closed = new Promise((resolve) => server.close(resolve));
      const sweep = setInterval(() => {
        streams.close();
        server.closeIdleConnections();
      }, SWEEP);
      const deadline = setTimeout(() => server.closeAllConnections(), GRACE);
      await closed;
      clearInterval(sweep);
      clearTimeout(deadline);
    },
  };
}
