import type { StorageAPI } from 'boardgame.io';
import type { Hosted } from './hosted.js';
import type { Internals } from './internals.js';
import { Room, type RoomKeeper } from './room.js';
import { inTime, type Stored } from './store.js';

/** What servers tell each other: a chat message, or else that a match has changed. It holds no secret. */
interface Notice {
  readonly room: string;
  readonly chat?: unknown;
}

/** A claim to a seat. */
interface Claim {
  readonly playerID: string;
  readonly credentials: unknown;
}

/** There is one for all matches, since boardgame.io's pub/sub can drop a channel's subscribers only all together. */
const CHANNEL = 'age-of-sail';

const keyOf = ({ name }: Hosted, matchID: string): string => `${name}/${matchID}`;

/** The matches that one server has open, and what they share. */
export class Rooms implements RoomKeeper {
  readonly db: StorageAPI.Async;
  /** Whether the server has stopped, after which its store may be gone. */
  isClosed = false;
  readonly #server: Internals;
  readonly #open = new Map<string, Room>();
  readonly #dueForRefresh = new WeakSet<Room>();
  readonly #ownNotices = new WeakSet<Notice>();

  constructor(server: Internals) {
    this.db = server.db;
    this.#server = server;
    server.app.server.on('listening', () => {
      this.isClosed = false;
    });
    server.app.server.on('close', () => {
      this.isClosed = true;
    });
    server.transport.pubSub.subscribe(CHANNEL, (notice) => this.#hear(notice as Notice));
  }

  /** A match's room. Give it a job at once: it closes when it has nothing to do and nobody to tell. */
  open(hosted: Hosted, matchID: string): Room {
    const room = this.#open.get(keyOf(hosted, matchID)) ?? new Room(this, hosted, matchID);
    this.#open.set(keyOf(hosted, matchID), room);
    return room;
  }

  /** Forgets a room. */
  close(hosted: Hosted, room: Room): void {
    const key = keyOf(hosted, room.matchID);
    if (this.#open.get(key) === room) this.#open.delete(key);
  }

  /** Whether the claim is good. boardgame.io alone would give any seat to anyone until someone has joined. */
  async admits({ metadata }: Stored, { playerID, credentials }: Claim): Promise<boolean> {
    if (!metadata.players[Number(playerID)]?.name) return false;
    return Boolean(await inTime(this.#server.auth.authenticateCredentials({ playerID, credentials, metadata })));
  }

  /** Sends a chat message to a match's onlookers on every server, or without one tells the others of a change. */
  announce(hosted: Hosted, { matchID }: Room, chat?: unknown): void {
    const notice = { room: keyOf(hosted, matchID), chat };
    this.#ownNotices.add(notice);
    const publish = async (): Promise<unknown> => this.#server.transport.pubSub.publish(CHANNEL, notice);
    publish().catch((error) => this.report(error, matchID));
  }

  /** Gives an error to Koa's `error` event, which prints it unless the host listens. */
  report(cause: unknown, matchID: string): void {
    const message = `Match ${JSON.stringify(matchID)}: ${cause instanceof Error ? cause.message : cause}`;
    this.#server.app.emit('error', new Error(message, { cause }));
  }

  #hear(notice: Notice): void {
    const room = this.#open.get(notice.room);
    if (!room) return;
    if (notice.chat) for (const onlooker of room.audience) onlooker.chat(notice.chat);
    else if (!this.#ownNotices.has(notice) && !this.#dueForRefresh.has(room)) {
      this.#dueForRefresh.add(room);
      const refresh = (): Promise<unknown> => {
        this.#dueForRefresh.delete(room);
        return room.refresh();
      };
      room.run(refresh).catch(room.report);
    }
  }
}
