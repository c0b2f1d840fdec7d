// The trial's clients. They cross, repeat and outdate their requests, and note each move that is acknowledged.
import { setTimeout as sleep } from 'node:timers/promises';
import { type BaseAction, createRandom } from 'age-of-sail/core';
import { must } from 'age-of-sail/core/authoring';
import type { Look } from 'age-of-sail/core/host';
import type { Invitation } from '../../server/links.js';
import { type Answer, ask, looksFrom } from '../../test/host/http.js';

const [REPEAT_ONE_IN, STALE_ONE_IN] = [10, 20];
const NO_LOG = 1_000_000;

/** The servers, and the count of what has been sent to them. */
export interface Site {
  /** The address of a server that is up, or soon will be. */
  anyServer(): Promise<string>;
  readonly counts: Record<'moves' | 'repeated' | 'stale' | 'crossed' | 'retried', number>;
}

/** What the clients of one game were told. */
export interface Account {
  /** Each seat's acknowledged actions. */
  readonly moves: Readonly<Record<string, BaseAction[]>>;
  /** The events that a spectator's streams brought, if the game had one. */
  readonly watched: readonly unknown[] | null;
}

type Reply = Answer<Look & { readonly code?: string }>;

/** Sends a request until a server answers it. */
async function insist(site: Site, method: string, path: string, token: string, body?: object): Promise<Reply> {
  for (let wait = 200; ; wait = Math.min(2 * wait, 3000)) {
    const reply = await ask(await site.anyServer(), method, path, token, body).catch(() => null);
    if (reply && reply.status < 500) return reply;
    site.counts.retried++;
    await sleep(wait);
  }
}

function expectStatus({ status, body }: Reply, what: string, ...codes: readonly (string | undefined)[]): void {
  if (!codes.includes(body.code)) throw new Error(`${what} got ${status} ${JSON.stringify(body).slice(0, 300)}`);
}

async function watch(site: Site, { id, spectator }: Invitation): Promise<readonly unknown[]> {
  const events: unknown[] = [];
  for (let cursor = 0; ; await sleep(500)) {
    try {
      for await (const look of looksFrom(
        await site.anyServer(),
        `/api/games/${id}/events?since=${cursor}`,
        spectator.token,
      )) {
        for (const { event } of look.log) events.push(event);
        cursor = look.cursor;
        if (look.view.outcome) return events;
      }
    } catch {
      // Its server has been killed.
    }
  }
}

/** Plays a game at random to its end. Both seats go at once whenever both are asked. */
export async function playGame(site: Site, invitation: Invitation, isWatched: boolean): Promise<Account> {
  const path = `/api/games/${invitation.id}`;
  const random = createRandom(invitation.id);
  const moves: Account['moves'] = Object.fromEntries(Object.keys(invitation.seats).map((seat) => [seat, []]));
  const watching = isWatched ? watch(site, invitation) : null;
  let inFlight = 0;

  async function sit(seat: string): Promise<Look> {
    const { token } = must(invitation.seats[seat]);
    const made = must(moves[seat]);
    const send = (request: object): Promise<Reply> => insist(site, 'POST', `${path}/actions`, token, request);
    let look: Look = (await insist(site, 'GET', `${path}?since=${NO_LOG}`, token)).body;
    while (look.legal.length > 0) {
      const action = random.pick(look.legal);
      const request = { requestId: `${made.length}`, version: look.version, actions: [action] };
      const copies = random.below(REPEAT_ONE_IN) === 0 ? [request, request] : [request];
      if (inFlight++ > 0) site.counts.crossed++;
      const replies = await Promise.all(copies.map(send));
      inFlight--;
      for (const reply of replies) expectStatus(reply, 'A move', undefined);
      made.push(action);
      site.counts.moves++;
      site.counts.repeated += copies.length - 1;
      look = must(replies[0]).body;
      if (random.below(STALE_ONE_IN) > 0) continue;
      const stale = { ...request, requestId: `stale ${made.length}`, actions: [look.legal[0] ?? action] };
      expectStatus(await send(stale), 'A stale move', 'STALE_MOVE', 'GAME_OVER');
      site.counts.stale++;
    }
    return look;
  }

  for (let asked = Object.keys(moves); asked.length > 0; ) {
    const looks = await Promise.all(asked.map(sit));
    const isOver = looks.some(({ view }) => view.outcome);
    asked = isOver ? [] : [...new Set(looks.flatMap(({ view }) => view.pending.map(({ player }) => player)))];
  }
  return { moves, watched: await watching };
}
