// boardgame.io serves its sockets through koa-socket-2, and so with socket.io 3.1.2, which one bad request can stop.
// It installs socket.io 4 as well but never runs it. That one is put in the other's place.
import type { Socket, Server as SocketServer } from 'socket.io';
import { sumBy } from '../lists.js';
import type { Internals } from './internals.js';
import { isMatchEvent, isPassable, LONGEST_NAME } from './packets.js';

const LONGEST_BACKLOG = 200;
const LARGEST_BACKLOG = 10_000_000;

/** The messages that a client has yet to take. engine.io types its buffer as private. */
export const backlogOf = (line: Socket['conn']): readonly { readonly data?: { readonly length: number } }[] =>
  Reflect.get(line, 'writeBuffer');

/** Cuts off a client that is far behind with its reading. It connects again, and gets the match as it then stands. */
function limitBacklog(line: Socket['conn']): void {
  line.on('packetCreate', () => {
    const backlog = backlogOf(line);
    const size = sumBy(backlog, ({ data }) => data?.length ?? 0);
    if (backlog.length > LONGEST_BACKLOG || size > LARGEST_BACKLOG) line.close(true);
  });
}

/** Takes the old socket server off the HTTP server at once, and gives the new one when it has loaded. */
export async function replaceSockets({ app }: Internals): Promise<SocketServer> {
  // Its listeners are the first, since koa-socket-2 made the HTTP server for it. It wraps Koa's own.
  const [onRequest] = app.server.listeners('request');
  const [onUpgrade] = app.server.listeners('upgrade');
  if (onRequest) app.server.off('request', onRequest as () => void).on('request', app.callback());
  if (onUpgrade) app.server.off('upgrade', onUpgrade as () => void);
  // package.json maps this to socket.io, but for browsers to a harmless file: clients bundle this entry too.
  const { Server } = await import('#socket-server');
  const io = new Server(app.server, { serveClient: false, ...Reflect.get(app._io, 'opts') });
  io.engine.on('connection', limitBacklog);
  return io;
}

/** Keeps another game's handlers from our matches, which they would send out unfiltered. */
function fence({ db }: Internals, gameName: string, socket: Socket): void {
  const isAllowed = async (packet: readonly unknown[]): Promise<boolean> => {
    if (!isMatchEvent(packet[0])) return true;
    const matchID = packet[packet[0] === 'update' ? 3 : 1];
    if (typeof matchID !== 'string' || matchID.length > LONGEST_NAME) return false;
    const { state, metadata } = await db.fetch(matchID, { state: true, metadata: true });
    return metadata ? metadata.gameName === gameName : !state && packet[0] === 'sync';
  };
  // Packets are judged one after another, so that they keep their order. One that cannot be judged is dropped.
  let queue: Promise<unknown> = Promise.resolve();
  socket.use((packet, next) => {
    if (isPassable(packet)) queue = queue.then(async () => (await isAllowed(packet)) && next()).catch(() => false);
  });
}

/** Moves every namespace to the new server. Those of other games keep boardgame.io's handlers. */
export function moveNamespaces(
  server: Internals,
  io: SocketServer,
  handlerFor: (gameName: string) => ((socket: Socket) => void) | undefined,
): void {
  for (const [path, old] of server.app._io._nsps) {
    const name = path.slice(1);
    const namespace = io.of(path);
    const own = handlerFor(name);
    for (const middleware of Reflect.get(old, '_fns')) namespace.use(middleware);
    // A game's first listener is boardgame.io's, and any others are the host's.
    for (const listener of old.listeners('connection').slice(own ? 1 : 0)) namespace.on('connection', listener);
    if (own) namespace.on('connection', own);
    else if (name) namespace.on('connection', (socket) => fence(server, name, socket));
    else namespace.on('connection', (socket) => socket.use((packet, next) => isPassable(packet) && next()));
    // A malformed packet is an `error` event, which stops the process if nobody listens.
    namespace.on('connection', (socket) => socket.on('error', () => {}));
  }
  server.app._io = io;
}
