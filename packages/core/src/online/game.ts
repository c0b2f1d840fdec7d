import type { Game, LongFormMove } from 'boardgame.io';
import type { BaseAction, BaseState, Engine, GameTypes, Outcome, Setup } from '../engine.js';
import { InvalidDataError, type Refusal } from '../errors.js';
import { judgeMove, onlineRefusal, type Preview } from './moves.js';

/** The `setupData` of a match. It is public, so it has no seed. */
export type OnlineSetup<T extends GameTypes = GameTypes> = Omit<Setup<T>, 'seed' | 'dice'>;

/** The `G` that a client receives. */
export interface ClientState<T extends GameTypes = GameTypes> {
  /** The client's view, or `null` until the `start` move. */
  readonly view: T['View'] | null;
  /** What the client may do now. */
  readonly legal: readonly T['Action'][];
  /** Why the client's last move was refused, or `null` if it was not. */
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
  /** What each `playerID` is sent, and under `spectator` what everyone else is. */
  readonly clients: Readonly<Record<string, ClientState>>;
  /** How the game ended. */
  readonly outcome: Outcome | null;
}

/** A boardgame.io game over an engine. */
export interface OnlineGame extends Game<HostState, Record<string, unknown>, OnlineSetup> {
  /** The engine's game id. */
  readonly name: string;
  /** Answers `previewMove` for a seat. `protectServer` calls it once it has checked the credentials. */
  preview(G: HostState, playerID: string, actions: unknown): Preview;
}

/** What the host supplies. */
export interface HostOptions {
  /** A long secret for each new game, such as `crypto.randomUUID`. */
  newSeed(): string;
}

const WAITING: ClientState = { view: null, legal: [], refusal: null, accepted: 0 };
const NOT_STARTED = onlineRefusal('NOT_STARTED', 'The game has not started: make the start move first.');
const UNFINISHED = onlineRefusal('UNFINISHED_RUN', 'Send a run of sealed picks whole, so that nobody can count them.');

const seatOf = (state: BaseState, playerID: string): string => state.players[Number(playerID)] ?? '';

function published(engine: Engine, G: HostState, state: BaseState): HostState {
  const accepted = (G.clients.spectator?.accepted ?? 0) + 1;
  const clientFor = (player: string | null): ClientState => ({
    view: engine.viewFor(state, player),
    legal: player === null ? [] : engine.legalActions(state, player),
    refusal: null,
    accepted,
  });
  const clients = {
    ...Object.fromEntries(state.players.map((seat, id) => [id, clientFor(seat)])),
    spectator: clientFor(null),
  };
  return { setup: G.setup, save: engine.saveGame(state), clients, outcome: engine.outcome(state) };
}

const withRefusal = (G: HostState, playerID: string, refusal: Refusal): HostState => ({
  ...G,
  clients: { ...G.clients, [playerID]: { ...(G.clients[playerID] ?? WAITING), refusal } },
});

/** A move that runs on the server alone, is blanked in the log, and may cross the other side's on the wire. */
const hostMove = (move: (G: HostState, playerID: string, argument: unknown) => HostState): LongFormMove<HostState> => ({
  // boardgame.io hands over an Immer draft, and the engine takes plain data.
  move: ({ G, playerID }, argument: unknown) => move(JSON.parse(JSON.stringify(G)), playerID, argument),
  client: false,
  redact: true,
  ignoreStaleStateID: true,
});

/**
 * Turns any engine into a boardgame.io game with the moves `start()`, `play(actions)` and `concede()`. `playerID`
 * `'0'` has the scenario's first seat. A server that hosts it must also call `protectServer`.
 */
export function toBoardgame<T extends GameTypes>(typed: Engine<T>, host?: HostOptions): OnlineGame {
  const engine: Engine = typed;
  const createGame = ({ scenario, options, turnLimit }: OnlineSetup, seed: string): BaseState =>
    engine.createGame({ scenario, options, turnLimit, seed });
  const standard: OnlineSetup = { scenario: engine.scenarios[0]?.id ?? '' };
  const inGame = (move: (G: HostState, state: BaseState, playerID: string, argument: unknown) => HostState) =>
    hostMove((G, playerID, argument) =>
      G.save === null ? withRefusal(G, playerID, NOT_STARTED) : move(G, engine.loadGame(G.save), playerID, argument),
    );
  return {
    name: engine.game,
    minPlayers: 2,
    maxPlayers: 2,
    disableUndo: true,
    turn: { activePlayers: { all: 'play' } },
    validateSetupData(setup = standard) {
      try {
        createGame(setup ?? standard, 'trial');
        return undefined;
      } catch (error) {
        if (error instanceof InvalidDataError) return error.message;
        throw error;
      }
    },
    // boardgame.io sends this first state to everyone unfiltered, so the seed is made only by the first move.
    setup: (_context, setup) => ({ setup: setup ?? standard, save: null, clients: {}, outcome: null }),
    moves: {
      start: hostMove((G) => {
        if (!host) throw new Error('toBoardgame needs { newSeed } on the server.');
        return G.save === null ? published(engine, G, createGame(G.setup, host.newSeed())) : G;
      }),
      play: inGame((G, state, playerID, actions) => {
        const verdict = judgeMove(engine, state, seatOf(state, playerID), actions);
        if (verdict.status === 'complete')
          return published(engine, G, engine.applyActions(state, actions as BaseAction[]));
        return withRefusal(G, playerID, verdict.status === 'open' ? UNFINISHED : verdict.refusal);
      }),
      concede: inGame((G, state, playerID) => published(engine, G, engine.concede(state, seatOf(state, playerID)))),
    },
    endIf: ({ G }) => G.outcome ?? undefined,
    // A client runs this again on what it was sent, which has no `clients` and is already its own.
    playerView: ({ G, playerID }) => ('clients' in G ? (G.clients[playerID ?? 'spectator'] ?? WAITING) : G),
    preview(G, playerID, actions) {
      if (G.save === null) return { status: 'refused', refusal: NOT_STARTED };
      const state = engine.loadGame(G.save);
      return judgeMove(engine, state, seatOf(state, playerID), actions);
    },
  };
}
