// The lobby's routes store whatever they are sent, take any key for a seat, and do not wait for one another.
import { isRecord, MAX_SIZE, sameJson, sizeOf } from '../data/json.js';
import { must } from '../errors.js';
import type { Hosted } from './hosted.js';
import type { Internals, LobbyContext, LobbyHandler } from './internals.js';
import { fits, LARGEST_NOTE, LONGEST_NAME } from './packets.js';
import type { Room } from './room.js';
import type { Rooms } from './rooms.js';
import { inTime, settle } from './store.js';

type Body = Readonly<Record<string, unknown>>;

const MATCHES_AN_HOUR = 1000;
const HOUR_MS = 3_600_000;
const MOST_TRIES = 3;

/** Refuses a request that is too large, or whose fields are not what the routes take them for. */
function checkedBody(context: LobbyContext): Body {
  const { body } = context.request;
  if (!isRecord(body)) context.throw(400, 'The request must be a JSON object');
  const { setupData, playerID } = body;
  const notes = isRecord(setupData) ? { ...body, setupData: { ...setupData, scenario: null } } : body;
  if (!fits(body, MAX_SIZE) || !fits(notes, LARGEST_NOTE)) {
    context.throw(413, `A request may hold ${LARGEST_NOTE / 1000} kB besides its scenario, nested 64 levels deep`);
  }
  for (const field of ['playerName', 'newName']) {
    const name = body[field] ?? '';
    if (typeof name !== 'string' || name.length > LONGEST_NAME) {
      context.throw(400, `${field} must be text of at most ${LONGEST_NAME} characters`);
    }
  }
  checkPlayerID(context, playerID);
  return body;
}

/** Joining as `__proto__` would give a name and credentials to every object in the process. */
function checkPlayerID(context: LobbyContext, playerID: unknown): void {
  const isNumber = typeof playerID === 'number' || (typeof playerID === 'string' && /^(0|[1-9]\d*)$/.test(playerID));
  if (!isNumber && playerID !== undefined && playerID !== null) context.throw(404, 'Player not found');
}

/** Counts the matches that each address has made this hour. */
class Allowance {
  #since = Date.now();
  readonly #spent = new Map<string, number>();

  /** Runs a route that makes a match. A large set-up counts as several, and a refused one as none. */
  async spend(context: LobbyContext, setupData: unknown, route: () => unknown): Promise<void> {
    if (Date.now() - this.#since > HOUR_MS) {
      this.#since = Date.now();
      this.#spent.clear();
    }
    const add = (matches: number) => this.#spent.set(context.ip, (this.#spent.get(context.ip) ?? 0) + matches);
    const cost = Math.ceil(sizeOf(setupData, MAX_SIZE) / LARGEST_NOTE);
    if ((this.#spent.get(context.ip) ?? 0) + cost > MATCHES_AN_HOUR) {
      context.throw(429, `One address may create ${MATCHES_AN_HOUR} matches an hour`);
    }
    add(cost);
    try {
      await route();
    } catch (error) {
      add(-cost);
      throw error;
    }
  }
}

/** Runs `join` or `leave` again if another server has at once written over it. */
async function changeSeat(room: Room, context: LobbyContext, body: Body, route: () => unknown): Promise<void> {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const began = Date.now();
    await inTime(route());
    await settle(began);
    const { playerID = body.playerID, playerCredentials } = context.body ?? {};
    const holder = (await room.store.read())?.metadata.players[Number(playerID)];
    const isJoining = context.body?.playerID !== undefined;
    const holds = (credentials: unknown): boolean =>
      Boolean(holder?.name) && sameJson(holder?.credentials, credentials);
    if (isJoining ? holds(playerCredentials) : !holds(body.credentials)) return;
  }
  context.throw(409, 'The match is busy: try again');
}

/** Puts checks before the routes that `addRoutes` adds, and makes them take their turn in a match. */
export function guardLobby<Result>(
  { router, db }: Internals,
  rooms: Rooms,
  games: ReadonlyMap<string, Hosted>,
  addRoutes: () => Result,
): Result {
  const allowance = new Allowance();

  const inRoom = async (room: Room, verb: string, context: LobbyContext, body: Body, route: () => unknown) => {
    const match = await room.store.read();
    if (!match) context.throw(404, `Match ${room.matchID} not found`);
    // Until someone has joined, boardgame.io would let anyone rename a seat or delete the match.
    const seat = match.metadata.players[Number(body.playerID ?? Number.NaN)];
    if (verb !== 'join' && seat && !seat.name) context.throw(403, 'Nobody has joined as that player');
    if (verb === 'join' || verb === 'leave') await changeSeat(room, context, body, route);
    else if (verb !== 'playAgain' || match.metadata.nextMatchID) await inTime(route());
    else await allowance.spend(context, body.setupData || match.metadata.setupData, () => inTime(route()));
    await room.afterLobby(verb === 'leave' ? `${body.playerID}` : null).catch(room.report);
  };

  const post = async (verb: string, context: LobbyContext, route: () => unknown): Promise<unknown> => {
    const { name, id } = context.params;
    const hosted = games.get(name);
    if (hosted) {
      const body = checkedBody(context);
      if (id === undefined) return allowance.spend(context, body.setupData, route);
      const room = rooms.open(hosted, id);
      return room.run(() => inRoom(room, verb, context, body, route));
    }
    if (id === undefined) return route();
    // A route never checks that the match is of the game in its path.
    const { metadata } = await db.fetch(id, { metadata: true });
    if (metadata && games.has(metadata.gameName)) context.throw(404, `Match ${id} not found`);
    if (isRecord(context.request.body)) checkPlayerID(context, context.request.body.playerID);
    return route();
  };

  const guarded = (method: 'get' | 'post'): Internals['router']['get'] => {
    const addRoute = router[method].bind(router);
    return (path, ...stack) => {
      const handler = must(stack.at(-1));
      const guard: LobbyHandler = (context, next) => {
        if ((context.params.id ?? '').length > LONGEST_NAME) context.throw(404, 'Match not found');
        const route = (): unknown => handler(context, next);
        return method === 'get' ? route() : post(path.slice(path.lastIndexOf('/') + 1), context, route);
      };
      // The handler is the last of its stack, after the body has been read.
      return addRoute(path, ...stack.slice(0, -1), guard);
    };
  };

  const plain = { get: router.get, post: router.post };
  Object.assign(router, { get: guarded('get'), post: guarded('post') });
  try {
    return addRoutes();
  } finally {
    Object.assign(router, plain);
  }
}
