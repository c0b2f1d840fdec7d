// Server-sent events: a look now, and another whenever there is something new for that link.
import type { HostSeat } from 'age-of-sail/core/host';
import type { Context } from 'hono';
import { streamSSE } from 'hono/streaming';
import type { Limits } from './limits.js';
import { Problem } from './problems.js';

/** Proxies close a connection that is silent for long. The beat is regular, so it says nothing of the game. */
const HEARTBEAT = 25_000;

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
    context.header('X-Accel-Buffering', 'no');
    return streamSSE(context, async (stream) => {
      const { signal } = context.req.raw;
      // Hono answers HEAD by this route too, and never reads or cancels the body.
      if (context.req.method === 'HEAD' || signal.aborted) return;
      let end = (): void => {};
      const ended = new Promise<void>((resolve) => {
        end = resolve;
      });
      this.#enders.add(end);
      this.#count(client, 1);
      stream.onAbort(end);
      signal.addEventListener('abort', end);
      const beat = setInterval(() => void stream.write(':\n\n'), HEARTBEAT);
      const onError = (error: unknown): void => {
        this.#report(error);
        end();
      };
      // The watch waits for each write, so a client that stops reading piles nothing up.
      const unwatch = seat.watch(
        (look) => stream.writeSSE({ event: 'look', id: String(look.cursor), data: JSON.stringify(look) }),
        { since, onError },
      );
      await ended;
      unwatch();
      clearInterval(beat);
      this.#enders.delete(end);
      this.#count(client, -1);
    });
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
