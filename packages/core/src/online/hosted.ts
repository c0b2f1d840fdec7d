// boardgame.io's own reducer and secrecy filter, around a game whose moves the referee has already judged.
import type { Game, LogEntry, State } from 'boardgame.io';
import type { Refusal } from '../errors.js';
import { checkHostText, type HostCause, hostRefusal } from '../host/messages.js';
import { type HostState, hostMoves, type OnlineGame } from './game.js';
import { type Move, Referee } from './referee.js';

type Internal = typeof import('boardgame.io/dist/types/packages/internal.js');

/** A game on a protected server. */
export interface Hosted {
  readonly name: string;
  /** A refusal that comes from no rulebook, in the engine's language. */
  refusal(cause: HostCause): Refusal;
  /** A referee for one match. */
  newReferee(): Referee;
  /** The state and the log's new entries once a move has led to `G`. */
  reduce(state: State<HostState>, move: Move, G: HostState): { state: State<HostState>; entries: LogEntry[] };
  /** A message's arguments as a seat may see them. */
  filter<Seen>(playerID: string | null, type: 'sync' | 'update', args: unknown[]): [string, Seen, LogEntry[]?];
}

/** Readies a game for a protected server. It throws at once for one that has no source of seeds. */
export function hostGame(game: OnlineGame): Promise<Hosted> {
  const { engine, ...host } = game.protect();
  checkHostText(engine);
  // package.json names the file, since `import` cannot follow boardgame.io's folder entries. It has no types beside it.
  const loading: Promise<Internal> = import('#boardgame-internal' as string);
  return loading.then(({ CreateGameReducer, getFilterPlayerView }) => {
    const reducer = CreateGameReducer({ game: { ...game, moves: hostMoves((_context, G) => G) } as Game });
    const filter = getFilterPlayerView(game as Game);
    return {
      name: game.name,
      refusal: (cause) => hostRefusal(engine, cause),
      newReferee: () => new Referee(engine, host),
      reduce(before, { type, playerID, actions }, G) {
        const made = (args: unknown[]) => ({ type: 'MAKE_MOVE' as const, payload: { type, args, playerID } });
        const { deltalog = [], transients, ...state } = reducer(before, made([G]));
        if (transients) throw new Error(`boardgame.io refused the move: ${transients.error?.type}.`);
        const action = made(type === 'play' ? [actions] : []);
        return { state, entries: deltalog.map((it) => (it.action.type === 'MAKE_MOVE' ? { ...it, action } : it)) };
      },
      filter: (playerID, type, args) => filter(playerID, { type, args } as never).args as never,
    };
  });
}
