import type { FilteredMetadata, LogEntry, Server, State } from 'boardgame.io';
import type { Socket } from 'socket.io';
import type { Refusal } from '../errors.js';
import type { ClientState, HostState } from './game.js';
import type { Hosted } from './hosted.js';
import { backlogOf } from './sockets.js';
import type { History } from './store.js';
import { type Point, pointOf } from './trail.js';

const BACKLOG_WITHOUT_CHAT = 100;

/** The players as everyone may know them. */
const rosterOf = ({ players }: Server.MatchData): FilteredMetadata =>
  Object.values(players).map(({ credentials: _credentials, ...player }) => player);

/** One socket that watches one match, from a seat or as a spectator. */
export class Onlooker {
  /** Its seat. */
  playerID: string | null = null;
  /** The last state that it was sent. */
  point: Point | undefined;
  readonly #socket: Socket;
  readonly #hosted: Hosted;
  readonly #matchID: string;
  #seatCredentials: unknown;
  #sent: State<ClientState> | undefined;
  #roster = '';
  #answers = 0;

  constructor(socket: Socket, hosted: Hosted, matchID: string) {
    this.#socket = socket;
    this.#hosted = hosted;
    this.#matchID = matchID;
  }

  /** Gives it a seat whose credentials it has shown. */
  sit(playerID: string, { players }: Server.MatchData): void {
    this.playerID = playerID;
    this.#seatCredentials = JSON.stringify(players[Number(playerID)]?.credentials);
  }

  /** Makes it a spectator once its seat has been left, whether or not someone else has taken it. */
  checkSeat({ players }: Server.MatchData): void {
    if (this.playerID === null) return;
    const holder = players[Number(this.playerID)];
    if (holder?.name && JSON.stringify(holder.credentials) === this.#seatCredentials) return;
    this.playerID = null;
    this.point = undefined;
  }

  /** Sends it the whole match. */
  sync(state: State<HostState>, metadata: Server.MatchData, history: History): void {
    const filteredMetadata = rosterOf(metadata);
    const args = [this.#matchID, { state, filteredMetadata, ...history }];
    const [, seen] = this.#hosted.filter<{ state: State<ClientState> }>(this.playerID, 'sync', args);
    this.#roster = JSON.stringify(filteredMetadata);
    this.#remember(state, seen.state);
    this.#send('sync', seen);
  }

  /** Sends it a later state, with the log's entries since the last. */
  update(state: State<HostState>, deltalog: readonly LogEntry[]): void {
    const args = [this.#matchID, { ...state, deltalog }];
    const [, seen, log] = this.#hosted.filter<State<ClientState>>(this.playerID, 'update', args);
    this.#remember(state, seen);
    this.#send('update', seen, log);
  }

  /** Sends it the players, if they have changed. */
  showRoster(metadata: Server.MatchData): void {
    const roster = rosterOf(metadata);
    const text = JSON.stringify(roster);
    if (text !== this.#roster) this.#send('matchData', roster);
    this.#roster = text;
  }

  /** Answers a move that changed nothing. Nobody else is told, and nothing is stored. */
  answer(refusal: Refusal | null): void {
    if (!this.#sent) return;
    // A client knows an answer by a rise in `_stateID`. It rises by a fraction, since the whole number is the store's.
    const _stateID = this.#sent._stateID + ++this.#answers / (this.#answers + 1);
    this.#send('update', { ...this.#sent, _stateID, G: { ...this.#sent.G, refusal } }, []);
  }

  /** Passes on a chat message, unless the client is behind with its reading. */
  chat(message: unknown): void {
    if (backlogOf(this.#socket.conn).length < BACKLOG_WITHOUT_CHAT) this.#send('chat', message);
  }

  #remember(state: State<HostState>, sent: State<ClientState>): void {
    this.point = pointOf(state);
    this.#sent = sent;
    this.#answers = 0;
  }

  #send(event: string, ...args: readonly unknown[]): void {
    this.#socket.emit(event, this.#matchID, ...args);
  }
}
