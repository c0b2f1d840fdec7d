// One seat of a game that a server keeps. It skips no forced answer, since the speed of that would show the other side a secret.
import type { BaseAction, Decision, StandingOrder } from 'age-of-sail/core';
import { sameJson } from 'age-of-sail/core/authoring';
import type { HostLogEntry, Look } from 'age-of-sail/core/host';
import { nanoid } from 'nanoid';
import type { GameId } from '../games/catalogue.js';
import { bookmarkOf, keepBookmark } from './bookmarks.js';
import { forecast } from './forecast.js';
import { linesIn } from './log.js';
import { Post, pause, Refused } from './post.js';
import type { Forecast, Invitation, News, QueueDraft, QueuedMove, Snapshot, Visit } from './protocol.js';
import { type Moment, Reader, type Seen } from './reader.js';
import { type HostedGame, loadRules, speakerOf } from './rules.js';
import { logSourceOf, ordersOf, sceneOf } from './scene.js';
import { gameNamed } from './sitting.js';
import { messageOf } from './trouble.js';
import { say } from './words.js';

const RECONNECT = 2000;

interface Opening {
  readonly key: string;
  readonly id: GameId;
  readonly game: HostedGame;
  readonly invitations: readonly Invitation[];
  readonly isNew: boolean;
  readonly send: (news: News) => unknown;
}

/** A game by link that is on the table. */
export class LinkedGame {
  readonly #opening: Opening;
  readonly #post: Post;
  #look: Look;
  readonly #log: HostLogEntry[];
  /** The lines that came while he was away, until he has read them. */
  #away: readonly [from: number, to: number] | null;
  /** The views that have come since the link was opened. The server keeps no earlier ones. */
  readonly #moments: Moment[] = [];
  readonly #reader = new Reader();
  /** How many actions each of his clicks has taken, so that one undo takes them all back. */
  #clicks: number[] = [];
  /** Names the question on the screen. The other side's sealed run finishing does not change it. */
  #ticket = nanoid();
  #isOffline = false;
  #listening: AbortController | null = null;
  #lastTask: Promise<unknown> = Promise.resolve();

  private constructor(opening: Opening, look: Look, linesRead: number) {
    this.#opening = opening;
    this.#post = new Post(opening.key);
    this.#look = look;
    this.#log = [];
    this.#note(look);
    this.#away = linesRead < look.log.length ? [linesRead, look.log.length] : null;
  }

  /** Fetches the game that a link leads to. `invitations` are those of a game that has just been made here. */
  static async open(key: string, send: Opening['send'], invitations?: readonly Invitation[]): Promise<LinkedGame> {
    const [look, bookmark] = await Promise.all([new Post(key).look(0), bookmarkOf(key)]);
    const id = gameNamed(look.view.game);
    const game = await loadRules(id);
    const opening = {
      key,
      id,
      game,
      invitations: invitations ?? bookmark?.invitations ?? [],
      isNew: !!invitations,
      send,
    };
    return new LinkedGame(opening, look, invitations ? look.log.length : (bookmark?.linesRead ?? 0));
  }

  /** Follows the game while the page is in sight. A browser has few connections to spare for hidden tabs. */
  attend(isPresent: boolean): void {
    if (isPresent === (this.#listening !== null)) return;
    this.#listening?.abort();
    this.#listening = isPresent ? new AbortController() : null;
    if (this.#listening) void this.#listen(this.#listening.signal);
  }

  /** Takes actions in turn, as far as each is on offer, and then goes on with an order for many. */
  act(ticket: string, actions: readonly BaseAction[], order?: string): Promise<boolean> {
    return this.#inTurn(async () => {
      if (ticket !== this.#ticket) return false;
      let [left, taken] = [actions, 0];
      for (;;) {
        const further = left.length > 0 ? undefined : this.#order(order);
        const [action, ...rest] = further && (further.followsOn || taken === 0) ? further.actions : left;
        if (!action || !this.#look.legal.some((offer) => sameJson(offer, action))) break;
        if (!(await this.#request('actions', { version: this.#look.version, actions: [action] }))) break;
        [left, taken] = [rest, taken + 1];
      }
      if (taken > 0) this.#clicks.push(taken);
      return taken > 0;
    });
  }

  #order(id: string | undefined) {
    const { view, legal } = this.#look;
    return id ? ordersOf(this.#opening.game, view, legal, this.#log).find((order) => order.id === id) : undefined;
  }

  /** Takes back his last click. */
  undo(): Promise<boolean> {
    return this.#inTurn(async () => {
      const wanted = this.#clicks.pop() ?? 1;
      let undone = 0;
      while (undone < wanted && this.#look.canUndo && (await this.#request('undo', { version: this.#look.version })))
        undone++;
      if (undone < wanted) this.#clicks = [];
      return undone > 0;
    });
  }

  /** Gives up. */
  concede(): Promise<boolean> {
    return this.#inTurn(() => this.#request('concession', {}));
  }

  /** Replaces his orders. */
  setOrders(orders: readonly StandingOrder[]): Promise<boolean> {
    return this.#inTurn(() => this.#request('orders', { orders }));
  }

  /** What can be said of an action from the view alone. */
  forecast(ticket: string, action: BaseAction): Forecast | null {
    return ticket === this.#ticket ? forecast(this.#opening.game, this.#look.view, action) : null;
  }

  /** A queue in words, and the moves that may be added to it. */
  draftQueue(moves: readonly QueuedMove[]): QueueDraft {
    const { game } = this.#opening;
    const [engine, { view }] = [speakerOf(game), this.#look];
    const labelOf = ({ action }: QueuedMove): string => engine.describeAction(view, action);
    const choices = game.queueable({ engine, view }, moves.at(-1)?.action);
    return { labels: moves.map(labelOf), choices: choices.map((move) => ({ move, label: labelOf(move) })) };
  }

  /** Opens or closes a part of the log. */
  unfold(key: string, isOpen: boolean): Promise<void> {
    this.#reader.foldings.set(key, isOpen);
    return this.show();
  }

  /** Shows an earlier moment on the board, or the present. */
  visit(to: Visit): Promise<void> {
    this.#reader.visit(to, this.#seen);
    return this.show();
  }

  /** Puts away what happened while he was away. */
  markRead(): Promise<void> {
    this.#away = null;
    return this.show();
  }

  /** Tells the page how the game stands, and notes how much of the log he has read. */
  async show(): Promise<void> {
    const { key, id: game, invitations, send } = this.#opening;
    const { player: seat, turn, outcome } = this.#look.view;
    const linesRead = this.#away?.[0] ?? this.#log.length;
    await keepBookmark({ key, game, seat, turn, isOver: !!outcome, playedAt: Date.now(), linesRead, invitations });
    await send({ snapshot: this.#snapshot() });
  }

  #snapshot(): Snapshot {
    const { key, id, game, invitations, isNew } = this.#opening;
    const { view, legal, canUndo, orders } = this.#look;
    const { recommended, titles } = speakerOf(game).standingOrders;
    const question = (view.pending.find(({ kind }) => kind) as Decision | undefined) ?? null;
    const [from = 0, to = 0] = this.#away ?? [];
    return {
      ...sceneOf(game, { ...this.#seen, view, question, legal }, this.#reader),
      ticket: this.#ticket,
      key,
      game: id,
      pack: null,
      seating: view.player === null ? {} : { [view.player]: 'human' },
      otherView: null,
      secrets: 'kept',
      coverFor: null,
      missing: [],
      hasRealDice: false,
      isPaused: false,
      isFollowing: false,
      canUndo: canUndo && !this.#reader.isAway,
      canRedo: false,
      link: {
        invitations,
        isNew,
        orders,
        recommended,
        titles,
        away: linesIn(logSourceOf(game, view, this.#seen), { from, to }),
        isOffline: this.#isOffline,
      },
    };
  }

  #inTurn<Result>(task: () => Promise<Result>): Promise<Result> {
    const result = this.#lastTask.then(task);
    this.#lastTask = result.catch(() => {});
    return result;
  }

  #accept(look: Look): void {
    const before = this.#look;
    const isSameQuestion =
      look.legal.length > 0 &&
      look.log.length === 0 &&
      sameJson([before.legal, before.view.picks], [look.legal, look.view.picks]);
    if (look.version !== before.version && !isSameQuestion) this.#ticket = nanoid();
    this.#look = look;
    this.#note(look);
  }

  #note({ log, view }: Look): void {
    for (const line of log) this.#log.push(line);
    if (log.length > 0) this.#moments.push({ lines: this.#log.length, turn: view.turn, viewFor: () => view });
  }

  get #seen(): Seen {
    return { entries: this.#log, moments: this.#moments };
  }

  /** Makes a request, shows what came of it, and says whether it was carried out. */
  async #request(what: Parameters<Post['send']>[0], body: object): Promise<boolean> {
    try {
      this.#accept(await this.#post.send(what, { ...body, requestId: nanoid(), since: this.#look.cursor }));
      this.#ticket = nanoid();
      this.#away = null;
      await this.show();
      return true;
    } catch (error) {
      const notice = error instanceof Refused ? error.message : say('noAnswer', { cause: messageOf(error) });
      await this.#opening.send({ notice });
      return false;
    }
  }

  /** A look from the stream may have crossed the answer to a request, and then its log does not follow on. */
  async #hear(look: Look, since: number, isReturn: boolean): Promise<void> {
    const { cursor } = this.#look;
    if (look.cursor <= cursor && !this.#isOffline && !isReturn) return;
    const from = this.#log.length;
    this.#accept(since === cursor ? look : await this.#post.look(cursor));
    if (isReturn && this.#log.length > from) this.#away = [this.#away?.[0] ?? from, this.#log.length];
    this.#isOffline = false;
    await this.show();
  }

  async #listen(signal: AbortSignal): Promise<void> {
    while (!signal.aborted) {
      const broken = new AbortController();
      let isFirst = true;
      const hear = (look: Look, since: number): void => {
        const isReturn = isFirst;
        isFirst = false;
        this.#inTurn(() => this.#hear(look, since, isReturn)).catch(() => broken.abort());
      };
      await this.#post.listen(this.#look.cursor, AbortSignal.any([signal, broken.signal]), hear).catch(() => {});
      if (signal.aborted) return;
      this.#isOffline = true;
      await this.show();
      await pause(RECONNECT);
    }
  }
}
