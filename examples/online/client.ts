import { createRequire } from 'node:module';
import type { BaseAction, BaseView, Engine } from 'age-of-sail/core';
import { type ClientState, previewMove, toBoardgame } from 'age-of-sail/core/online';

// In a browser bundle these are plain imports.
const require = createRequire(import.meta.url);
const {
  Client,
  LobbyClient,
}: typeof import('boardgame.io/dist/types/packages/client.js') = require('boardgame.io/client');
const {
  SocketIO,
}: typeof import('boardgame.io/dist/types/packages/multiplayer.js') = require('boardgame.io/multiplayer');

/** A boardgame.io client. */
export type Connection = ReturnType<typeof Client>;

/** A seat in a match, as the lobby gave it. A spectator has only the match. */
export interface Ticket {
  readonly matchID: string;
  readonly playerID?: string;
  readonly credentials?: string;
}

/** Creates a match, and joins both its seats. */
export async function openMatch(server: string, engine: Engine, setupData: object): Promise<readonly Ticket[]> {
  const lobby = new LobbyClient({ server });
  const { matchID } = await lobby.createMatch(engine.game, { numPlayers: 2, setupData });
  const tickets: Ticket[] = [];
  for (const playerID of ['0', '1']) {
    const { playerCredentials } = await lobby.joinMatch(engine.game, matchID, {
      playerID,
      playerName: `Player ${playerID}`,
    });
    tickets.push({ matchID, playerID, credentials: playerCredentials });
  }
  return tickets;
}

/** Connects to a match. */
export function connect(server: string, engine: Engine, ticket: Ticket): Connection {
  const multiplayer = SocketIO({ server, socketOpts: { forceNew: true } });
  const client = Client({ game: toBoardgame(engine), multiplayer, debug: false, ...ticket });
  client.start();
  return client as Connection;
}

/** What the client was last sent, or nothing before it has heard from the server. */
export const seenBy = (client: Connection): ClientState | undefined => client.getState()?.G as ClientState | undefined;

/** Builds the next move: one action or, in a sealed choice, the whole run of picks. Send it with `moves.play`. */
export async function nextMove(
  client: Connection,
  choose: (view: BaseView, legal: readonly BaseAction[]) => BaseAction,
): Promise<readonly BaseAction[]> {
  const { view, legal = [] } = seenBy(client) ?? {};
  if (!view) throw new Error('The game has not started.');
  const actions = [choose(view, legal)];
  if (!view.pending.some(({ secret }) => secret)) return actions;
  for (
    let next = await previewMove(client, actions);
    next.status === 'open';
    next = await previewMove(client, actions)
  ) {
    actions.push(choose(next.view, next.legal));
  }
  return actions;
}
