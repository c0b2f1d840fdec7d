// boardgame.io checks a sender's credentials, but trusts everything else that he sends, shows a move before it is
// stored, and lets any failure stop the process. So these games' sockets get handlers of their own.
import { Connection } from './connection.js';
import type { OnlineGame } from './game.js';
import { type Hosted, hostGame } from './hosted.js';
import type { Internals } from './internals.js';
import { guardLobby } from './lobby.js';
import { Rooms } from './rooms.js';
import { moveNamespaces, replaceSockets } from './sockets.js';

/** What boardgame.io's `Server()` returns. */
export interface BoardgameServer {
  /** The Koa application, which carries the sockets. */
  readonly app: object;
  /** The match store. */
  readonly db: object;
  /** The check on credentials. */
  readonly auth: object;
  /** The lobby's routes. */
  readonly router: object;
  /** The transport, whose pub/sub reaches other servers. */
  readonly transport: object;
  /** Starts it. */
  run(...args: never[]): Promise<unknown>;
}

const hostedGames = new WeakMap<object, Promise<Hosted>[]>();

/** Takes over a server, and gives the list to which its games are added until it runs. */
function takeOver(server: Internals): Promise<Hosted>[] {
  const listed: Promise<Hosted>[] = [];
  const loading = replaceSockets(server);
  const run = server.run;
  server.run = async (...args) => {
    const games = new Map((await Promise.all(listed)).map((hosted) => [hosted.name, hosted]));
    const rooms = new Rooms(server);
    moveNamespaces(server, await loading, (name) => {
      const hosted = games.get(name);
      return hosted && ((socket) => new Connection(socket, rooms, hosted));
    });
    server.run = run;
    // `run` adds the lobby's routes before it waits for anything.
    return guardLobby(server, rooms, games, () => run(...args));
  };
  return listed;
}

/**
 * Makes a boardgame.io server play these games; call it before `server.run`. A client may then send only its own seat's
 * moves, once it has joined through the lobby, and no packet, request or failure of the store stops the server.
 */
export function protectServer(server: BoardgameServer, games: readonly OnlineGame[]): void {
  const internals = server as unknown as Internals;
  if (internals.router.stack.some(({ path }) => path === '/games')) {
    throw new Error('Call protectServer before server.run.');
  }
  const hosted = hostedGames.get(server) ?? takeOver(internals);
  hostedGames.set(server, hosted);
  hosted.push(...games.map(hostGame));
}
