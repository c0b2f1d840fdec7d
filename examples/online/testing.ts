// For the tests beside it: real servers on the loopback address, which stop when the test ends.
import { createRequire } from 'node:module';
import { setTimeout as sleep } from 'node:timers/promises';
import { engine as captainsSea } from 'age-of-sail/captains-sea';
import type { BaseAction, Engine } from 'age-of-sail/core';
import { engine as flyingColors } from 'age-of-sail/flying-colors';
import type { StorageAPI } from 'boardgame.io';
import type { Socket } from 'socket.io-client';
import { onTestFinished, vi } from 'vitest';
import { type Connection, connect, nextMove, openMatch, seenBy, type Ticket } from './client.js';
import { type Host, host } from './server.js';

/** boardgame.io's server side. */
export const boardgame: typeof import('boardgame.io/dist/types/packages/server.js') = createRequire(import.meta.url)(
  'boardgame.io/server',
);

/** The game that is played. It opens with a sealed choice. */
export const engine: Engine = captainsSea;
/** Its set-up. */
export const setupData = { scenario: 'chesapeake-v-shannon', turnLimit: 3 };
/** Every match's seed. */
export const SEED = 'the-secret-seed';

/** A client, with its socket and every message that has reached it. */
export type Tapped = Connection & { readonly socket: Socket; readonly wire: unknown[][] };

/** Waits for something to be so. The limit only catches a hang. */
export const until = (condition: () => unknown): Promise<unknown> =>
  vi.waitUntil(condition, { timeout: 60_000, interval: 2 });

/** Starts a server, and gathers what it reports. */
export async function serve(options?: Parameters<typeof host>[3]): Promise<Host & { readonly errors: Error[] }> {
  const running = await host([engine, flyingColors], 0, () => SEED, options);
  const errors: Error[] = [];
  running.server.app.removeAllListeners('error').on('error', (error) => errors.push(error));
  onTestFinished(() => running.close());
  return { ...running, errors };
}

/** Connects a client. */
export function tap(url: string, ticket: Ticket, game = engine): Tapped {
  const client = connect(url, game, ticket);
  const { socket }: { socket: Socket } = Reflect.get(client, 'transport');
  const wire: unknown[][] = [];
  socket.onAny((...message) => wire.push(message));
  onTestFinished(() => void socket.close());
  return Object.assign(client, { socket, wire });
}

/** A started match, with two players and a spectator. The second player may be on another server. */
export async function started(url: string, secondUrl = url) {
  const [first, second] = (await openMatch(url, engine, setupData)) as [Ticket, Ticket];
  const { matchID } = first;
  const all = [tap(url, first), tap(secondUrl, second), tap(url, { matchID })] as const;
  await until(() => all.every(seenBy));
  all[0].moves.start?.();
  await until(() => all.every((client) => seenBy(client)?.view));
  return { matchID, tickets: [first, second], all };
}

/** The computer's next move for a client. */
export const moveFor = (client: Connection): Promise<readonly BaseAction[]> =>
  nextMove(client, (view, legal) => engine.suggestAction(view, legal, 'online'));

/** Sends a move, and gives the code of its refusal, or `null`. */
export async function answerTo(client: Connection, move: string, ...args: unknown[]): Promise<string | null> {
  const before = client.getState()?._stateID ?? 0;
  client.moves[move]?.(...args);
  await until(() => (client.getState()?._stateID ?? 0) > before);
  return seenBy(client)?.refusal?.code ?? null;
}

/** Makes a request of the lobby, and gives its status and its text. */
export async function post(url: string, path: string, body: unknown): Promise<{ status: number; text: string }> {
  const response = await fetch(`${url}/games/${path}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: typeof body === 'string' ? body : JSON.stringify(body),
  });
  return { status: response.status, text: await response.text() };
}

/** boardgame.io's default store. */
export const memoryStore = (): StorageAPI.Sync => boardgame.Server({ games: [], origins: [] }).db as StorageAPI.Sync;

/** A way to a store that, like a database, takes time and copies. `hook` runs before each call, and may fail or wait. */
export function remote(store: StorageAPI.Sync, milliseconds = 2) {
  const copy = (value: unknown): unknown => value && JSON.parse(JSON.stringify(value));
  const link = { type: () => 1, hook: (_method: string, ..._args: unknown[]): unknown => undefined };
  for (const method of ['connect', 'createMatch', 'setState', 'setMetadata', 'fetch', 'wipe', 'listMatches'] as const) {
    Reflect.set(link, method, async (...given: unknown[]) => {
      const args = given.map(copy);
      await link.hook(method, ...args);
      await sleep(milliseconds);
      const result = copy(Reflect.apply(store[method], store, args));
      await sleep(milliseconds);
      return result;
    });
  }
  return link;
}
