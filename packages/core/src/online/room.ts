import type { LogEntry, StorageAPI } from 'boardgame.io';
import type { Refusal } from '../errors.js';
import { Audience } from './audience.js';
import type { HostState } from './game.js';
import type { Hosted } from './hosted.js';
import type { Preview } from './moves.js';
import type { Move, Referee } from './referee.js';
import { MatchStore, type Stored } from './store.js';
import { movesSince, type Point, pointOf, TRAIL_LENGTH } from './trail.js';

/** A move that was accepted, and that a slow write by another server could still undo. */
interface Recent {
  readonly move: Move;
  readonly point: Point;
}

/** What a room needs of the server that holds it. */
export interface RoomKeeper {
  readonly db: StorageAPI.Async;
  readonly isClosed: boolean;
  close(hosted: Hosted, room: Room): void;
  announce(hosted: Hosted, room: Room): void;
  report(cause: unknown, matchID: string): void;
}

const MOST_TRIES = 5;
const FIRST_LOOK_MS = 100;
/** The pauses treble, so the looks end about 36 seconds after the move. */
const LAST_LOOK_MS = 24_300;

/** One match on this server. Whatever reads or writes it is a job, and the jobs take turns. */
export class Room {
  readonly audience = new Audience();
  readonly store: MatchStore;
  readonly matchID: string;
  readonly #rooms: RoomKeeper;
  readonly #hosted: Hosted;
  readonly #referee: Referee;
  #queue: Promise<unknown> = Promise.resolve();
  #jobs = 0;
  #recent: Recent[] = [];
  #nextLook: ReturnType<typeof setTimeout> | undefined;

  constructor(rooms: RoomKeeper, hosted: Hosted, matchID: string) {
    this.store = new MatchStore(rooms.db, hosted.name, matchID);
    this.matchID = matchID;
    this.#rooms = rooms;
    this.#hosted = hosted;
    this.#referee = hosted.newReferee();
  }

  /** Runs a job in its turn. The methods below are for jobs to call. */
  run<Result>(job: () => Promise<Result>): Promise<Result> {
    this.#jobs++;
    const result = this.#queue.then(job).finally(() => {
      if (--this.#jobs === 0 && this.audience.size === 0 && !this.#nextLook) this.#rooms.close(this.#hosted, this);
    });
    this.#queue = result.catch(() => {});
    return result;
  }

  /** Gives the host's log an error. */
  readonly report = (error: unknown): void => this.#rooms.report(error, this.matchID);

  /** Reads the match, makes good any move that has been overwritten, and brings every onlooker up to date. */
  async refresh(): Promise<Stored | undefined> {
    const match = await this.store.read();
    if (!match) return undefined;
    const firstLost = this.#recent.findIndex(({ point }) => movesSince(point, match.state) === null);
    const lost = firstLost < 0 ? [] : this.#recent.splice(firstLost);
    await this.show(match).catch(this.report);
    return lost.length === 0 ? match : this.#playAgain(lost);
  }

  /** Stores a move and then shows it, or gives the answer for its sender alone. */
  async play(match: Stored, move: Move): Promise<Refusal | null | 'accepted'> {
    try {
      return await this.#store(match, move);
    } catch (error) {
      this.report(error);
      // A write that timed out may yet land.
      this.#lookAgain(FIRST_LOOK_MS);
      return this.#hosted.refusal('SERVER_ERROR');
    }
  }

  /** Answers `previewMove`. */
  preview({ state }: Stored, playerID: string, actions: unknown): Preview {
    return this.#referee.preview(state.G, playerID, actions);
  }

  /** Stores whether a seat is connected, and tells everyone. */
  async notePresence(playerID: string): Promise<void> {
    const match = await this.store.read();
    const player = match?.metadata.players[Number(playerID)];
    const isConnected = this.audience.hasSeat(playerID);
    if (!match || !player || Boolean(player.isConnected) === isConnected) return;
    const metadata = {
      ...match.metadata,
      players: { ...match.metadata.players, [playerID]: { ...player, isConnected } },
    };
    await this.store.setMetadata(metadata);
    await this.#publish({ ...match, metadata });
  }

  /** Tells everyone what the lobby has changed. `left` is a seat that was given up. */
  async afterLobby(left: string | null): Promise<void> {
    this.#rooms.announce(this.#hosted, this);
    await this.refresh();
    if (left !== null) await this.notePresence(left);
  }

  /** Shows a change to the onlookers here, and tells other servers to look. */
  async #publish(match: Stored, latest?: readonly LogEntry[]): Promise<void> {
    await this.show(match, latest).catch(this.report);
    this.#rooms.announce(this.#hosted, this);
  }

  async #store(first: Stored, move: Move): Promise<Refusal | null | 'accepted'> {
    let match = first;
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const ruling = this.#referee.rule(match.state, move);
      if ('refusal' in ruling) return ruling.refusal;
      const { state, entries } = this.#hosted.reduce(match.state, move, ruling.G);
      const after = await this.store.advance(match.state, state, entries);
      if (!after) return this.#hosted.refusal('WRONG_CREDENTIALS');
      const later = movesSince(pointOf(state), after.state);
      if (later !== null) {
        const recent = { move: { ...move, seen: pointOf(match.state) }, point: pointOf(state) };
        this.#recent = [...this.#recent, recent].slice(-TRAIL_LENGTH);
        this.#lookAgain(FIRST_LOOK_MS);
        await this.#stamp(after).catch(this.report);
        await this.#publish(after, later === 0 ? entries : undefined);
        return 'accepted';
      }
      match = after;
      await this.show(match);
    }
    return this.#hosted.refusal('STALE_MOVE');
  }

  /** Plays each overwritten move again if it still fits, as a sealed run does, and otherwise tells its seat. */
  async #playAgain(lost: readonly Recent[]): Promise<Stored | undefined> {
    for (const { move } of lost) {
      const match = await this.store.read().catch(this.report);
      const answer = match ? await this.play(match, move) : this.#hosted.refusal('MOVE_LOST');
      if (answer === 'accepted' || answer === null) continue;
      this.report(new Error(`Another server overwrote a move by player ${move.playerID}.`));
      this.audience.tellSeat(move.playerID, this.#hosted.refusal('MOVE_LOST'));
    }
    return this.store.read();
  }

  /** Keeps the lobby's `updatedAt` and `gameover` in step with the game. */
  #stamp({ state: { ctx }, metadata }: Stored): Promise<void> {
    return this.store.setMetadata({
      ...metadata,
      updatedAt: Date.now(),
      ...(ctx.gameover && { gameover: ctx.gameover }),
    });
  }

  #lookAgain(pause: number): void {
    const look = async (): Promise<void> => {
      if (this.#nextLook !== timer) return;
      this.#nextLook = undefined;
      if (this.#rooms.isClosed) return;
      if (pause < LAST_LOOK_MS) this.#lookAgain(pause * 3);
      const match = await this.refresh();
      if (match?.state.ctx.gameover && !match.metadata.gameover) await this.#stamp(match);
    };
    const timer = setTimeout(() => this.run(look).catch(this.report), pause).unref();
    clearTimeout(this.#nextLook);
    this.#nextLook = timer;
  }

  /** Brings the onlookers here up to date. `latest` is the log of the last move. */
  show(match: Stored, latest?: readonly LogEntry[]): Promise<void> {
    return this.audience.show(match, this.store, () => this.#clientsOf(match.state.G), latest);
  }

  /** If the save no longer loads, the players are still shown where the game stood. */
  #clientsOf(G: HostState): HostState['clients'] {
    try {
      return this.#referee.clientsOf(G);
    } catch (error) {
      this.report(error);
      return G.clients;
    }
  }
}
