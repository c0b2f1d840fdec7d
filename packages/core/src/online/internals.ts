// The parts of a boardgame.io 0.50 server that are relied on, many of which its own types call private.
import type { Server as HttpServer, RequestListener } from 'node:http';
import type { Server, StorageAPI } from 'boardgame.io';
import type { Server as SocketServer } from 'socket.io';

/** A lobby request, once its body has been read. */
export interface LobbyContext {
  readonly ip: string;
  readonly params: { readonly name: string; readonly id?: string };
  readonly request: { readonly body?: unknown };
  readonly body?: { readonly playerID?: string; readonly playerCredentials?: unknown };
  throw(status: number, message: string): never;
}

/** What answers a lobby route. */
export type LobbyHandler = (context: LobbyContext, next: () => Promise<unknown>) => unknown;

type AddRoute = (path: string, ...stack: LobbyHandler[]) => unknown;

/** What `Server()` returns. */
export interface Internals {
  readonly app: {
    _io: SocketServer;
    readonly server: HttpServer;
    callback(): RequestListener;
    emit(event: 'error', error: Error): void;
  };
  readonly db: StorageAPI.Async;
  readonly auth: {
    authenticateCredentials(claim: { playerID: string; credentials: unknown; metadata: Server.MatchData }): unknown;
  };
  readonly router: { readonly stack: readonly { readonly path: unknown }[]; get: AddRoute; post: AddRoute };
  readonly transport: {
    readonly pubSub: {
      publish(channel: string, notice: unknown): unknown;
      subscribe(channel: string, listener: (notice: unknown) => void): void;
    };
  };
  run(...args: unknown[]): Promise<unknown>;
}
