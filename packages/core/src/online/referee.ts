import type { State } from 'boardgame.io';
import type { BaseAction, BaseState, Engine } from '../engine.js';
import { IllegalActionError, type Refusal } from '../errors.js';
import { type ClientState, firstState, type HostOptions, type HostState } from './game.js';
import { judgeMove, type Preview } from './moves.js';
import { NOT_STARTED, STALE_MOVE, UNFINISHED_RUN } from './refusals.js';
import { movesSince, type Point, trailAfter } from './trail.js';

/** A move whose sender is known to hold the seat. */
export interface Move {
  readonly type: 'start' | 'play' | 'concede';
  readonly playerID: string;
  readonly actions: unknown;
  /** Where the game stood when it was chosen. */
  readonly seen: Point;
}

/** The match after a move, or why there is no change. A second `start` is no fault, and has no refusal. */
export type Ruling = { readonly G: HostState } | { readonly refusal: Refusal | null };

interface Opened {
  readonly save: string;
  readonly state: BaseState;
  readonly clients: HostState['clients'];
}

const seatOf = (state: BaseState, playerID: string): string => state.players[Number(playerID)] ?? '';
const acceptedIn = (G: HostState): number => G.clients.spectator?.accepted ?? 0;

function isFresh(stored: State<HostState>, { seen, playerID }: Move): boolean {
  const missed = movesSince(seen, stored);
  return missed === 0 || (missed === 1 && stored.G.crossing === playerID);
}

/** Judges one match's moves. It keeps the latest save open, and each method throws if a save no longer loads. */
export class Referee {
  readonly #engine: Engine;
  readonly #host: HostOptions;
  #opened: Opened | undefined;

  constructor(engine: Engine, host: HostOptions) {
    this.#engine = engine;
    this.#host = host;
  }

  /** What each client is owed. It comes from the save, since the stored offers may be those of earlier rules. */
  clientsOf(G: HostState): HostState['clients'] {
    return G.save === null ? {} : this.#open(G, G.save).clients;
  }

  /** Answers `previewMove`. */
  preview(G: HostState, playerID: string, actions: unknown): Preview {
    if (G.save === null) return { status: 'refused', refusal: NOT_STARTED };
    const { state } = this.#open(G, G.save);
    return judgeMove(this.#engine, state, seatOf(state, playerID), actions);
  }

  /** What a move does to the stored match. */
  rule(stored: State<HostState>, move: Move): Ruling {
    const { G } = stored;
    const engine = this.#engine;
    if (move.type === 'start') {
      return G.save === null ? this.#accept(G, firstState(engine, G.setup, this.#host.newSeed())) : { refusal: null };
    }
    if (G.save === null) return { refusal: NOT_STARTED };
    const { state } = this.#open(G, G.save);
    const seat = seatOf(state, move.playerID);
    if (move.type === 'concede') return this.#concede(G, state, seat);
    if (!state.outcome && !isFresh(stored, move)) return { refusal: STALE_MOVE };
    const verdict = judgeMove(engine, state, seat, move.actions);
    if (verdict.status !== 'complete') return { refusal: verdict.status === 'open' ? UNFINISHED_RUN : verdict.refusal };
    // Only in a sealed choice is the other seat asked too, and then this move changes nothing that it knows.
    const other = engine.pendingDecisions(state).find(({ player }) => player !== seat);
    const crossing = other ? `${state.players.indexOf(other.player)}` : null;
    return this.#accept(G, engine.applyActions(state, move.actions as BaseAction[]), crossing);
  }

  #concede(G: HostState, state: BaseState, seat: string): Ruling {
    try {
      return this.#accept(G, this.#engine.concede(state, seat));
    } catch (error) {
      if (!(error instanceof IllegalActionError)) throw error;
      return {
        refusal: { code: error.code, rule: error.rule, message: error.message, id: error.id, params: error.params },
      };
    }
  }

  #accept(G: HostState, state: BaseState, crossing: string | null = null): Ruling {
    const { save, clients } = this.#keep(this.#engine.saveGame(state), state, acceptedIn(G) + 1);
    return { G: { setup: G.setup, save, clients, outcome: state.outcome, crossing, trail: trailAfter(G, save) } };
  }

  #open(G: HostState, save: string): Opened {
    return this.#opened?.save === save ? this.#opened : this.#keep(save, this.#engine.loadGame(save), acceptedIn(G));
  }

  #keep(save: string, state: BaseState, accepted: number): Opened {
    const clientFor = (player: string | null): ClientState => ({
      view: this.#engine.viewFor(state, player),
      legal: player === null ? [] : this.#engine.legalActions(state, player),
      refusal: null,
      accepted,
    });
    const seats = Object.fromEntries(state.players.map((seat, id) => [id, clientFor(seat)]));
    this.#opened = { save, state, clients: { ...seats, spectator: clientFor(null) } };
    return this.#opened;
  }
}
