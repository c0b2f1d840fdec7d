// Server-sent events: a look now, and another whenever there is something new for that link.

import type { HttpBindings } from '@hono/node-server';
import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import { type HostSeat, lookToJson } from 'age-of-sail/core/host';
import type { Context } from 'hono';
import type { Limits } from './limits.js';
import { Problem } from './problems.js';

/** Proxies close a connection that is silent for long. The beat is regular, so it says nothing of the game. */
const HEARTBEAT = 25_000;
const HEADERS = { 'Content-Type': 'text/event-stream', 'Cache-Control': 'no-store', 'X-Accel-Buffering': 'no' };

/** A server's open event streams. */
export class Streams {
  readonly #limits: Limits;
  readonly #report: (error: unknown) => void;
  readonly #enders = new Set<() => void>();
  readonly #counts = new Map<string, number>();

  constructor(limits: Limits, report: (error: unknown) => void) {
    this.#limits = limits;
    this.#report = report;
  }

  /** Answers with a stream for a client. If a look fails the stream ends, and the client connects again. */
  open(context: Context, client: string, seat: HostSeat, since: number | undefined): Response {
    const { streams, streamsEach } = this.#limits;
    if (this.#enders.size >= streams || (this.#counts.get(client) ?? 0) >= streamsEach) {
      throw new Problem('TOO_MANY_STREAMS');
    }
    const { outgoing }: HttpBindings = context.env;
    if (context.req.method === 'HEAD' || outgoing.destroyed) return context.body(null, 200, HEADERS);
    // Node's own response is written to, since a web stream would add a tenth to the cost of a move.
    outgoing.writeHead(200, HEADERS).flushHeaders();
    const write = (text: string): Promise<unknown> => new Promise((resolve) => outgoing.write(text, resolve));
    const beat = setInterval(() => outgoing.writableLength === 0 && write(':\n\n'), HEARTBEAT);
    const onError = (error: unknown): void => {
      this.#report(error);
      end();
    };
    // The watch waits for each write, so a client that stops reading piles nothing up.
    const unwatch = seat.watch((look) => write(`event: look\nid: ${look.cursor}\ndata: ${lookToJson(look)}\n\n`), {
      since,
      onError,
    });
    const end = (): void => {
      if (!this.#enders.delete(end)) return;
      this.#count(client, -1);
      unwatch();
      clearInterval(beat);
      outgoing.end();
    };
    this.#enders.add(end);
    this.#count(client, 1);
    outgoing.once('close', end);
    return RESPONSE_ALREADY_SENT;
  }

  /** Ends them all. */
  close(): void {
    for (const end of this.#enders) end();
  }

  #count(client: string, change: number): void {
    const count = (this.#counts.get(client) ?? 0) + change;
    if (count > 0) this.#counts.set(client, count);
    else this.#counts.delete(client);
  }
}
