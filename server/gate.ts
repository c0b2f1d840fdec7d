// What a request must pass before it reaches the host: its rate, its link, and the form of its body.

import type { HttpBindings } from '@hono/node-server';
import { getConnInfo } from '@hono/node-server/conninfo';
import { parseJson } from 'age-of-sail/core';
import { parseShape } from 'age-of-sail/core/authoring';
import getStream, { MaxBufferError } from 'get-stream';
import type { Context } from 'hono';
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import type * as z from 'zod';
import type { Limits } from './limits.js';
import type { Links } from './links.js';
import { Problem } from './problems.js';

const [MINUTE, HOUR] = [60, 3600];
/** Each further piece of a set-up that is this large counts as another game. */
const SETUP_SHARE = 20_000;

async function spend(limiter: RateLimiterMemory, client: string, points = 1): Promise<void> {
  await limiter.consume(client, points).catch(({ msBeforeNext }: RateLimiterRes) => {
    throw new Problem('TOO_FAST', Math.ceil(msBeforeNext / 1000));
  });
}

/** A request's JSON text. A form on another site cannot send this content type. */
export async function textOf(context: Context, limit: number): Promise<string> {
  // Node's own request is read, since a web stream would cost more than the move in it.
  const { incoming }: HttpBindings = context.env;
  if (!/^application\/json\s*(;|$)/i.test(incoming.headers['content-type'] ?? '')) throw new Problem('NOT_JSON');
  // The connection must outlast a body that is too large, to carry the refusal.
  const chunks = incoming.setEncoding('latin1').iterator({ destroyOnReturn: false });
  // In Latin-1 each character is one byte, so the limit counts bytes.
  const bytes = await getStream(chunks, { maxBuffer: limit }).catch((error: unknown) => {
    throw new Problem(error instanceof MaxBufferError ? 'TOO_LARGE' : 'UNREADABLE');
  });
  return Buffer.from(bytes, 'latin1').toString();
}

/** The body in such a text. */
export const bodyIn = <Body>(text: string, schema: z.ZodType<Body>, name: string): Body =>
  parseShape(schema, parseJson(text, name), name);

/** Counts each client's requests, and finds its seat. */
export class Gate {
  readonly #links: Links;
  readonly #isBehindProxy: boolean;
  readonly #requests: RateLimiterMemory;
  readonly #inquiries: RateLimiterMemory;
  readonly #newGames: RateLimiterMemory;

  constructor(links: Links, limits: Limits, isBehindProxy: boolean) {
    this.#links = links;
    this.#isBehindProxy = isBehindProxy;
    this.#requests = new RateLimiterMemory({ points: limits.requests, duration: MINUTE });
    this.#inquiries = new RateLimiterMemory({ points: limits.inquiries, duration: MINUTE });
    this.#newGames = new RateLimiterMemory({ points: limits.newGames, duration: HOUR });
  }

  /** Counts a request that has no link. */
  stranger(context: Context): Promise<void> {
    return spend(this.#requests, this.#addressOf(context));
  }

  /** Counts a new game, whose set-up is that long. */
  founder(context: Context, length: number): Promise<void> {
    return spend(this.#newGames, this.#addressOf(context), Math.ceil(length / SETUP_SHARE));
  }

  /** The game and seat that a request's link opens. Each link has its own allowance, or one seat could count the other's picks. */
  async admit(context: Context): Promise<{ id: string; seat: string | null; client: string }> {
    const id = context.req.param('id') ?? '';
    const [, token = ''] = /^Bearer +(\S+)$/i.exec(context.req.header('authorization') ?? '') ?? [];
    const seat = await this.#links.seatOf(id, token).catch(async (error) => {
      if (error instanceof Problem) await this.stranger(context);
      throw error;
    });
    const client = JSON.stringify([this.#addressOf(context), id, seat]);
    await spend(this.#requests, client);
    return { id, seat, client };
  }

  /** Counts inquiries. They have an allowance of their own, so that looking back never holds up a move. */
  inquirer(client: string, count: number): Promise<void> {
    return spend(this.#inquiries, client, count);
  }

  #addressOf(context: Context): string {
    const forwarded = this.#isBehindProxy ? context.req.header('x-forwarded-for')?.split(',').at(-1)?.trim() : '';
    return forwarded || (getConnInfo(context).remote.address ?? '');
  }
}
