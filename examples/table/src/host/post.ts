// Talks to `age-of-sail serve`, which has served this page.

import type { Look } from 'age-of-sail/core/host';
import { createParser } from 'eventsource-parser';
import { say } from './words.js';

/** How long to wait before each further try of a request, and how long one may take, in milliseconds. */
const [PAUSES, PATIENCE] = [[300, 1000, 3000], 20_000];
/** The worker's script is in the page's `assets` folder. */
const GAMES = new URL('../api/games', location.href).href;

/** The server's answer to a request that it will not carry out. */
export class Refused extends Error {}

/** Waits. */
export const pause = (milliseconds: number): Promise<void> =>
  new Promise((resolve) => setTimeout(resolve, milliseconds));

async function checked(response: Response): Promise<Response> {
  if (response.ok) return response;
  if (response.status >= 500 || response.status === 429) throw new Error(say('serverBusy'));
  throw new Refused((await response.json()).message);
}

async function exchange<Answer>(url: string, method: string, token?: string, body?: object): Promise<Answer> {
  const headers = { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) };
  const init = { method, headers, body: body && JSON.stringify(body), signal: AbortSignal.timeout(PATIENCE) };
  return (await checked(await fetch(url, init))).json();
}

/** Makes a game, and gives the address of each link. */
export const createGame = (
  setup: object,
): Promise<{ seats: Readonly<Record<string, { url: string }>>; spectator: { url: string } }> =>
  exchange(GAMES, 'POST', undefined, setup);

/** One link's way to its game. */
export class Post {
  readonly #url: string;
  readonly #token: string;

  /** `key` is the link's fragment: `play/<id>/<token>`. */
  constructor(key: string) {
    const [, id = '', token = ''] = key.split('/').map(encodeURIComponent);
    this.#url = `${GAMES}/${id}`;
    this.#token = token;
  }

  /** What has happened since a cursor. */
  look(since: number): Promise<Look> {
    return exchange(`${this.#url}?since=${since}`, 'GET', this.#token);
  }

  /** Sends a request, and again if no answer comes. Its `requestId` makes that safe. */
  async send(what: 'actions' | 'undo' | 'concession' | 'orders', body: object): Promise<Look> {
    for (let tries = 0; ; tries++) {
      try {
        return await exchange(`${this.#url}/${what}`, what === 'orders' ? 'PUT' : 'POST', this.#token, body);
      } catch (error) {
        const wait = PAUSES[tries];
        if (error instanceof Refused || wait === undefined) throw error;
        await pause(wait);
      }
    }
  }

  /** Follows the game until the stream ends. Each look comes with the cursor that its log starts from. */
  async listen(since: number, signal: AbortSignal, hear: (look: Look, since: number) => void): Promise<void> {
    const headers = { authorization: `Bearer ${this.#token}` };
    const { body } = await checked(await fetch(`${this.#url}/events?since=${since}`, { headers, signal }));
    let cursor = since;
    const parser = createParser({
      onEvent({ data }) {
        const look: Look = JSON.parse(data);
        hear(look, cursor);
        cursor = look.cursor;
      },
    });
    await body?.pipeThrough(new TextDecoderStream()).pipeTo(new WritableStream({ write: (text) => parser.feed(text) }));
  }
}
