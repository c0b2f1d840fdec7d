import type { GameTypes } from '../engine.js';
import type { Preview } from './moves.js';

/** The parts of a started boardgame.io `Client` that are used here. It must use the `SocketIO` transport. */
export interface BoardgameClient {
  /** The match that it is in. */
  readonly matchID: string;
  /** Its seat's number. */
  readonly playerID: string | null;
  /** What the lobby gave it on joining. */
  readonly credentials?: string | undefined;
}

interface Transport {
  readonly socket: {
    timeout(milliseconds: number): { emitWithAck(event: string, ...args: unknown[]): Promise<unknown> };
  };
}

const PATIENCE_MS = 30_000;

/**
 * Asks the server, in private, where some sealed picks would leave this seat. While the answer is `open`, add one of
 * its `legal` actions and ask again; once it is `complete`, send them all with `moves.play`. It rejects if the server
 * does not answer in 30 seconds.
 */
export function previewMove<T extends GameTypes = GameTypes>(
  client: BoardgameClient,
  actions: readonly T['Action'][],
): Promise<Preview<T>> {
  const { matchID, playerID, credentials } = client;
  // boardgame.io types the transport as private, and offers no other way to a client's own socket.
  const { socket }: Transport = Reflect.get(client, 'transport');
  return socket.timeout(PATIENCE_MS).emitWithAck('preview', matchID, playerID, credentials, actions) as Promise<
    Preview<T>
  >;
}
