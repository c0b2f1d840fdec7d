import type { Socket } from 'socket.io';
import { sizeOf } from '../data/json.js';
import type { Refusal } from '../errors.js';
import { LARGEST_MOVE } from '../host/moves.js';
import type { Hosted } from './hosted.js';
import type { Preview } from './moves.js';
import { Onlooker } from './onlooker.js';
import { isMatchEvent, isPassable, type Packet, readPacket } from './packets.js';
import type { Room } from './room.js';
import type { Rooms } from './rooms.js';
import { backlogOf } from './sockets.js';

type Reply = (preview: Preview) => void;

/** The packets that wait their turn may add up to this, each counting for at least `LEAST_PACKET`. */
const LARGEST_INBOX = 500_000;
const LEAST_PACKET = 500;
const RETRY_MS = 1000;

const refused = (refusal: Refusal): Preview => ({ status: 'refused', refusal });

/** One client's socket. Its packets are taken in order, each once the client has read the answer to the last. */
export class Connection {
  readonly #socket: Socket;
  readonly #rooms: Rooms;
  readonly #hosted: Hosted;
  #inbox: Promise<unknown> = Promise.resolve();
  #waiting = 0;
  #droppedMoveIn: string | undefined;
  #watching: { readonly room: Room; readonly onlooker: Onlooker } | undefined;
  /** A move made offline arrives before its client asks for the match, so its refusal has to wait. */
  #owed: { readonly matchID: string; readonly refusal: Refusal | null } | undefined;
  #retry: ReturnType<typeof setTimeout> | undefined;

  constructor(socket: Socket, rooms: Rooms, hosted: Hosted) {
    this.#socket = socket;
    this.#rooms = rooms;
    this.#hosted = hosted;
    socket.use((given, next) => (isMatchEvent(given[0]) ? this.#receive(given) : isPassable(given) && next()));
    socket.on('disconnect', () => this.#enqueue('', 0, () => this.#stopWatching()));
  }

  #receive(given: readonly unknown[]): void {
    const reply = typeof given.at(-1) === 'function' ? (given.at(-1) as Reply) : undefined;
    const packet = readPacket(reply ? given.slice(0, -1) : given);
    if (!packet) {
      if (given[0] === 'preview') reply?.(refused(this.#hosted.refusal('WRONG_CREDENTIALS')));
      return;
    }
    const size = Math.max(LEAST_PACKET, Math.min(sizeOf(packet, LARGEST_MOVE), LARGEST_MOVE));
    if (this.#waiting + size <= LARGEST_INBOX) this.#enqueue(packet.matchID, size, () => this.#take(packet, reply));
    else if (packet.event === 'preview') reply?.(refused(this.#hosted.refusal('TOO_FAST')));
    else if (packet.event === 'update') this.#droppedMoveIn = packet.matchID;
    else if (packet.event === 'sync') this.#syncLater(packet);
  }

  #enqueue(matchID: string, size: number, work: () => Promise<void>): void {
    this.#waiting += size;
    this.#inbox = this.#inbox
      .then(() => this.#caughtUp())
      .then(work)
      .finally(() => {
        this.#waiting -= size;
        if (this.#waiting > 0 || this.#droppedMoveIn === undefined) return;
        this.#answer(this.#droppedMoveIn, this.#hosted.refusal('TOO_FAST'));
        this.#droppedMoveIn = undefined;
      })
      .catch((error) => this.#rooms.report(error, matchID));
  }

  /** Waits until the client has taken what it was sent, so that one which only writes cannot fill the server. */
  async #caughtUp(): Promise<void> {
    const socket = this.#socket;
    if (!socket.connected || backlogOf(socket.conn).length === 0) return;
    await new Promise<void>((resolve) => {
      const done = (): void => {
        socket.conn.off('drain', done);
        socket.off('disconnect', done);
        resolve();
      };
      socket.conn.on('drain', done);
      socket.on('disconnect', done);
    });
  }

  async #take(packet: Packet, reply: Reply | undefined): Promise<void> {
    if (!this.#socket.connected && (packet.event === 'sync' || packet.event === 'preview')) return;
    if (packet.event === 'sync') await this.#stopWatching(packet);
    const room = this.#rooms.open(this.#hosted, packet.matchID);
    await room.run(async () => {
      try {
        if (packet.event === 'sync') await this.#watch(room, packet);
        else if (packet.event === 'update') await this.#move(room, packet);
        else if (packet.event === 'chat') await this.#chat(room, packet);
        else if (reply) reply(await this.#preview(room, packet));
      } catch (error) {
        room.report(error);
        if (packet.event === 'sync') this.#syncLater(packet);
        else if (packet.event === 'update') this.#answer(packet.matchID, this.#hosted.refusal('SERVER_ERROR'));
        else if (packet.event === 'preview') reply?.(refused(this.#hosted.refusal('SERVER_ERROR')));
      }
    });
  }

  async #watch(room: Room, { matchID, playerID, credentials }: Packet<'sync'>): Promise<void> {
    const match = await room.refresh();
    if (!match || (playerID !== null && !(await this.#rooms.admits(match, { playerID, credentials })))) return;
    const onlooker = new Onlooker(this.#socket, this.#hosted, matchID);
    if (playerID !== null) onlooker.sit(playerID, match.metadata);
    this.#watching = { room, onlooker };
    room.audience.add(onlooker);
    await room.show(match);
    if (this.#owed?.matchID === matchID) onlooker.answer(this.#owed.refusal);
    this.#owed = undefined;
    if (playerID !== null) await room.notePresence(playerID).catch(room.report);
  }

  /** Leaves the match. A seat that only asks for the same match again is not shown as gone in between. */
  async #stopWatching(next?: Packet<'sync'>): Promise<void> {
    clearTimeout(this.#retry);
    if (!this.#watching) return;
    const { room, onlooker } = this.#watching;
    this.#watching = undefined;
    const leave = async (): Promise<void> => {
      room.audience.delete(onlooker);
      const { playerID } = onlooker;
      if (playerID !== null && (next?.matchID !== room.matchID || next.playerID !== playerID)) {
        await room.notePresence(playerID);
      }
    };
    await room.run(leave).catch(room.report);
  }

  /** A client asks for its match only once, so the server asks again on its behalf. */
  #syncLater({ event, matchID, playerID, credentials }: Packet<'sync'>): void {
    clearTimeout(this.#retry);
    const retry = (): void => {
      if (this.#socket.connected) this.#receive([event, matchID, playerID, credentials]);
    };
    this.#retry = setTimeout(retry, RETRY_MS).unref();
  }

  async #move(room: Room, packet: Packet<'update'>): Promise<void> {
    const { matchID, type, playerID, actions, stateID } = packet;
    const shown = this.#watching?.room === room ? this.#watching.onlooker.point : undefined;
    const seen = shown?.stateID === stateID ? shown : { stateID };
    const match = await room.refresh();
    const isSeated = match && (await this.#rooms.admits(match, packet));
    const answer = isSeated
      ? await room.play(match, { type, playerID, actions, seen })
      : this.#hosted.refusal('WRONG_CREDENTIALS');
    if (answer === 'accepted') this.#owed = undefined;
    else this.#answer(matchID, answer);
  }

  async #chat(room: Room, packet: Packet<'chat'>): Promise<void> {
    const match = await room.store.read();
    if (match && (await this.#rooms.admits(match, packet))) this.#rooms.announce(this.#hosted, room, packet.message);
  }

  async #preview(room: Room, packet: Packet<'preview'>): Promise<Preview> {
    const match = await room.refresh();
    const isSeated = match && (await this.#rooms.admits(match, packet));
    return isSeated
      ? room.preview(match, packet.playerID, packet.actions)
      : refused(this.#hosted.refusal('WRONG_CREDENTIALS'));
  }

  #answer(matchID: string, refusal: Refusal | null): void {
    const onlooker = this.#watching?.room.matchID === matchID ? this.#watching.onlooker : undefined;
    if (onlooker?.point) onlooker.answer(refusal);
    else this.#owed = { matchID, refusal };
  }
}
