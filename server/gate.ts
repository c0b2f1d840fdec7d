// What a request must pass before it reaches the host: its rate, its link, and the form of its body.
import { getConnInfo } from '@hono/node-server/conninfo';
import { parseJson } from 'age-of-sail/core';
import { parseShape } from 'age-of-sail/core/authoring';
import type { Context, MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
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

/** Refuses a body that is larger than this, without reading the rest. */
export const upTo = (maxSize: number): MiddlewareHandler =>
  bodyLimit({
    maxSize,
    onError() {
      throw new Problem('TOO_LARGE');
    },
  });

/** A request's body. A form on another site cannot send this content type. */
export async function bodyOf<Body>(context: Context, schema: z.ZodType<Body>, name: string): Promise<Body> {
  if (!/^application\/json\s*(;|$)/i.test(context.req.header('content-type') ?? '')) throw new Problem('NOT_JSON');
  return parseShape(schema, parseJson(await context.req.text(), name), name);
}

/** Counts each client's requests, and finds its seat. */
export class Gate {
  readonly #links: Links;
  readonly #isBehindProxy: boolean;
  readonly #requests: RateLimiterMemory;
  readonly #newGames: RateLimiterMemory;

  constructor(links: Links, limits: Limits, isBehindProxy: boolean) {
    this.#links = links;
    this.#isBehindProxy = isBehindProxy;
    this.#requests = new RateLimiterMemory({ points: limits.requests, duration: MINUTE });
    this.#newGames = new RateLimiterMemory({ points: limits.newGames, duration: HOUR });
  }

  /** Counts a request that has no link. */
  stranger(context: Context): Promise<void> {
    return spend(this.#requests, this.#addressOf(context));
  }

  /** Counts a new game. */
  async founder(context: Context): Promise<void> {
    const { length } = await context.req.text();
    await spend(this.#newGames, this.#addressOf(context), Math.ceil(length / SETUP_SHARE));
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

  #addressOf(context: Context): string {
    const forwarded = this.#isBehindProxy ? context.req.header('x-forwarded-for')?.split(',').at(-1)?.trim() : '';
    return forwarded || (getConnInfo(context).remote.address ?? '');
  }
}
