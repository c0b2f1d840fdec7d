import type { Game, LongFormMove } from 'boardgame.io';
import type { BaseState, Engine, GameTypes, Outcome, Setup } from '../engine.js';
import { InvalidDataError, type Refusal } from '../errors.js';
import { hostRefusal } from '../host/messages.js';
import { hasReferee } from '../referee/seat.js';

/** The `setupData` of a match. It is public, so it has no seed. */
export type OnlineSetup<T extends GameTypes = GameTypes> = Omit<Setup<T>, 'seed' | 'dice'>;

/** The `G` that a client receives. */
export interface ClientState<T extends GameTypes = GameTypes> {
  /** The client's view, or `null` until the `start` move. */
  readonly view: T['View'] | null;
  /** What the client may do now. */
  readonly legal: readonly T['Action'][];
  /** Why the client's last move was refused, until a move is next accepted. */
  readonly refusal: Refusal | null;
  /** How many moves have been accepted. `view.events` is new only when this has changed. */
  readonly accepted: number;
}

/** The `G` that the server stores. It never leaves the server once the game has started. */
export interface HostState {
  /** How the match was set up. */
  readonly setup: OnlineSetup;
  /** The saved game, or `null` until the `start` move. */
  readonly save: string | null;
  /** What each `playerID` was sent after the last move, and under `spectator` what everyone else was. */
  readonly clients: Readonly<Record<string, ClientState>>;
  /** How the game ended. */
  readonly outcome: Outcome | null;
  /** The `playerID` whose sealed run may have crossed the last move on the wire. */
  readonly crossing?: string | null;
  /** Fingerprints of the latest saves, oldest first, by which a server sees that another has overwritten its move. */
  readonly trail?: readonly string[];
}

/** What the host supplies. */
export interface HostOptions {
  /** A long secret for each new game, such as `crypto.randomUUID`. */
  newSeed(): string;
}

/** A boardgame.io game over an engine. */
export interface OnlineGame extends Game<HostState, Record<string, unknown>, OnlineSetup> {
  /** The engine's game id. */
  readonly name: string;
  /** For `protectServer` alone: lets the lobby create matches, and gives what they are played with. */
  protect(): HostOptions & { readonly engine: Engine };
}

/** What a client has before the `start` move. */
export const WAITING: ClientState = { view: null, legal: [], refusal: null, accepted: 0 };

/** The first state of a match. Whatever else its `setupData` holds is the lobby's business. */
export function firstState(engine: Engine, { scenario, options, turnLimit }: OnlineSetup, seed: string): BaseState {
  const state = engine.createGame({ scenario, options, turnLimit, seed });
  if (!hasReferee(state)) return state;
  const message = 'needs a seat for its referee, and a boardgame.io match has only the two players';
  throw new InvalidDataError({ path: 'setup.options.battlesElsewhere', message });
}

/** The game's three moves, each run on the server alone and blanked in the log. */
export function hostMoves(move: LongFormMove<HostState>['move']): NonNullable<OnlineGame['moves']> {
  const hosted: LongFormMove<HostState> = { move, client: false, redact: true };
  return { start: hosted, play: hosted, concede: hosted };
}

/**
 * Turns any engine into a boardgame.io game with the moves `start()`, `play(actions)` and `concede()`. `playerID`
 * `'0'` has the scenario's first seat. Only a server that has been through `protectServer` will play it.
 */
export function toBoardgame<T extends GameTypes>(typed: Engine<T>, host?: HostOptions): OnlineGame {
  const engine: Engine = typed;
  const standard: OnlineSetup = { scenario: engine.scenarios[0]?.id ?? '' };
  let isProtected = false;
  return {
    name: engine.game,
    minPlayers: 2,
    maxPlayers: 2,
    disableUndo: true,
    turn: { activePlayers: { all: 'play' } },
    validateSetupData(setup, numPlayers) {
      if (!isProtected) return hostRefusal(engine, 'UNPROTECTED_SERVER').message;
      // The lobby's `playAgain` does not look at `minPlayers` and `maxPlayers`.
      if (numPlayers !== 2) return 'numPlayers: must be 2';
      try {
        firstState(engine, setup ?? standard, 'trial');
        return undefined;
      } catch (error) {
        if (error instanceof InvalidDataError) return error.message;
        throw error;
      }
    },
    // boardgame.io sends this first state to everyone unfiltered, so the seed is made only by the first move.
    setup: (_context, setup) => ({ setup: setup ?? standard, save: null, clients: {}, outcome: null }),
    // A protected server puts its own moves in the place of these.
    moves: hostMoves(({ G, playerID }) => ({
      ...G,
      clients: {
        ...G.clients,
        [playerID]: { ...(G.clients[playerID] ?? WAITING), refusal: hostRefusal(engine, 'UNPROTECTED_SERVER') },
      },
    })),
    endIf: ({ G }) => G.outcome ?? undefined,
    playerView: ({ G, playerID }) => G.clients[playerID ?? 'spectator'] ?? WAITING,
    protect() {
      if (!host) throw new Error(`${engine.game}: a server needs toBoardgame(engine, { newSeed }).`);
      isProtected = true;
      return { engine, newSeed: () => host.newSeed() };
    },
  };
}
