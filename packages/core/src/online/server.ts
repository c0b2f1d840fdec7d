// boardgame.io checks a sender's credentials, but then trusts whatever action, and whatever `playerID`, lies inside.
import { isRecord } from '../data/json.js';
import type { HostState, OnlineGame } from './game.js';
import { onlineRefusal, type Preview } from './moves.js';

/** The parts of what boardgame.io's `Server()` returns that are used here. */
export interface BoardgameServer {
  /** The Koa application, which carries the sockets. */
  readonly app: object;
  /** The match store. */
  readonly db: object;
  /** The check on credentials. */
  readonly auth: object;
}

interface Stored {
  readonly state?: { readonly G: HostState };
  readonly metadata?: { readonly gameName: string; readonly players: Record<string, { readonly name?: string }> };
}

interface Socket {
  use(middleware: (packet: readonly unknown[], next: () => void) => void): void;
  on(event: string, listener: (...args: unknown[]) => void): void;
}

interface Internals {
  readonly app: { readonly _io: { of(name: string): { on(event: string, listener: (socket: Socket) => void): void } } };
  readonly db: { fetch(matchID: string, parts: object): Stored | Promise<Stored> };
  readonly auth: { authenticateCredentials(claim: object): boolean | Promise<boolean> };
}

const isOwnMove = (action: unknown, playerID: unknown): boolean =>
  isRecord(action) &&
  action.type === 'MAKE_MOVE' &&
  isRecord(action.payload) &&
  action.payload.playerID === playerID &&
  ['start', 'play', 'concede'].includes(action.payload.type as string) &&
  Array.isArray(action.payload.args);

function protectSocket({ db, auth }: Internals, game: OnlineGame, socket: Socket): void {
  const stored = async (matchID: unknown): Promise<Stored> => {
    const match = typeof matchID === 'string' ? await db.fetch(matchID, { state: true, metadata: true }) : {};
    return match.metadata?.gameName === game.name ? match : {};
  };
  // Until someone has joined a match, boardgame.io lets anyone take any seat, and keep listening to it afterwards.
  const isTaken = ({ metadata }: Stored, playerID: unknown): playerID is string =>
    (playerID === '0' || playerID === '1') && metadata?.players[playerID]?.name !== undefined;
  const isAllowed = async ([event, ...args]: readonly unknown[]): Promise<boolean> => {
    if (event === 'update') return isOwnMove(args[0], args[3]) && isTaken(await stored(args[2]), args[3]);
    if (event !== 'sync') return true;
    const match = await stored(args[0]);
    return match.state !== undefined && ((args[1] ?? null) === null || isTaken(match, args[1]));
  };
  const preview = async ([matchID, playerID, credentials, actions]: readonly unknown[]): Promise<Preview> => {
    const match = await stored(matchID);
    const claim = { playerID, credentials, metadata: match.metadata };
    if (match.state && isTaken(match, playerID) && (await auth.authenticateCredentials(claim))) {
      return game.preview(match.state.G, playerID, actions);
    }
    return {
      status: 'refused',
      refusal: onlineRefusal('NOT_YOUR_SEAT', 'Those are not the credentials of that seat.'),
    };
  };

  // Packets are judged one after another, so that they keep their order. One that cannot be judged is dropped.
  let queue: Promise<unknown> = Promise.resolve();
  socket.use((packet, next) => {
    queue = queue.then(async () => (await isAllowed(packet)) && next()).catch(() => false);
  });
  socket.on('preview', (...args) => {
    const reply = args.at(-1);
    if (typeof reply !== 'function') return;
    const failed: Preview = {
      status: 'refused',
      refusal: onlineRefusal('SERVER_ERROR', 'The match could not be read.'),
    };
    preview(args)
      .catch(() => failed)
      .then((answer) => reply(answer));
  });
}

/**
 * Makes a boardgame.io server safe for these games; call it before `server.run`. A client may then send only its own
 * seat's three moves, and only once it has joined through the lobby. It also answers `previewMove`.
 */
export function protectServer(server: BoardgameServer, games: readonly OnlineGame[]): void {
  const internals = server as Internals;
  for (const game of games) {
    internals.app._io.of(game.name).on('connection', (socket) => protectSocket(internals, game, socket));
  }
}
