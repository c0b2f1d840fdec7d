import { once } from 'node:events';
import { createServer, STATUS_CODES } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import type { Duplex } from 'node:stream';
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

/** What Node cannot parse never reaches a route, and its own answer would have no body. */
function refuseUnparsed({ code = '' }: NodeJS.ErrnoException, socket: Duplex): void {
  if (socket.writable && code.startsWith('HPE_')) {
    const { status, body } = answerTo(new Problem(code === 'HPE_HEADER_OVERFLOW' ? 'HEADERS_TOO_LARGE' : 'UNREADABLE'));
    const text = JSON.stringify(body);
    const headers = `Connection: close\r\nContent-Type: application/json\r\nContent-Length: ${Buffer.byteLength(text)}`;
    socket.write(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\n${headers}\r\n\r\n${text}`);
  }
  socket.destroy();
}

/** Starts a server. */
export async function startServer(settings: AppSettings, port: number, address: string): Promise<Server> {
  const streams = new Streams(settings.limits, settings.report);
  const listener = getRequestListener(createApp(settings, streams).fetch, {
    // This is for a request whose address or headers make no URL.
    errorHandler: () => Response.json(answerTo(new Problem('UNREADABLE')).body, { status: 400 }),
  });
  // The listener itself refuses a request with no host, and passes over an `Expect` that it does not know.
  const options = { requestTimeout: REQUEST_TIME, headersTimeout: REQUEST_TIME, requireHostHeader: false };
  const server = createServer(options, listener).on('checkExpectation', listener).on('clientError', refuseUnparsed);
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
