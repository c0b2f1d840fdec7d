// One seat of a game that a server keeps. It skips no forced answer, since the speed of that would show the other side a secret.
import type { BaseAction, Decision, StandingOrder } from 'age-of-sail/core';
import { sameJson } from 'age-of-sail/core/authoring';
import type { HostLogEntry, Look } from 'age-of-sail/core/host';
import { nanoid } from 'nanoid';
import type { GameId } from '../games/catalogue.js';
import { bookmarkOf, keepBookmark } from './bookmarks.js';
import { forecastFromView } from './forecast.js';
import { Post, pause, Refused } from './post.js';
import type { Forecast, Invitation, News, Snapshot } from './protocol.js';
import { type HostedGame, loadRules } from './rules.js';
import { LOG_PAGE, linesOf, offersOf, sidesOf } from './scene.js';
import { gameNamed } from './sitting.js';
import { messageOf } from './trouble.js';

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
  #logLength = LOG_PAGE;
  /** Names the question on the screen. The other side's sealed run finishing does not change it. */
  #ticket = nanoid();
  #isOffline = false;
  #listening: AbortController | null = null;
  #lastTask: Promise<unknown> = Promise.resolve();

  private constructor(opening: Opening, look: Look, linesRead: number) {
    this.#opening = opening;
    this.#post = new Post(opening.key);
    this.#look = look;
    this.#log = [...look.log];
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

  /** Takes actions in turn, as far as each is on offer. */
  act(ticket: string, actions: readonly BaseAction[]): Promise<boolean> {
    return this.#inTurn(async () => {
      if (ticket !== this.#ticket) return false;
      for (const [index, action] of actions.entries()) {
        if (!this.#look.legal.some((offer) => sameJson(offer, action))) return index > 0;
        if (!(await this.#request('actions', { version: this.#look.version, actions: [action] }))) return index > 0;
      }
      return true;
    });
  }

  /** Takes back his last action. */
  undo(): Promise<boolean> {
    return this.#inTurn(async () => this.#look.canUndo && this.#request('undo', { version: this.#look.version }));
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
    return ticket === this.#ticket ? forecastFromView(this.#opening.game, this.#look.view, action) : null;
  }

  /** Shows more of the log. */
  lengthenLog(): Promise<void> {
    this.#logLength *= 4;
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
    const { recommended, titles } = game.engine.standingOrders;
    return {
      ticket: this.#ticket,
      key,
      game: id,
      pack: null,
      seating: view.player === null ? {} : { [view.player]: 'human' },
      sides: sidesOf(game, view),
      view,
      coverFor: null,
      question: (view.pending.find(({ kind }) => kind) as Decision | undefined) ?? null,
      offers: offersOf(game, view, legal),
      log: linesOf(game, view, this.#log, this.#log.length - this.#logLength),
      hasRealDice: false,
      isPaused: false,
      isFollowing: false,
      canUndo,
      canRedo: false,
      link: {
        invitations,
        isNew,
        orders,
        recommended,
        titles,
        away: this.#away ? linesOf(game, view, this.#log, ...this.#away) : [],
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
    for (const line of look.log) this.#log.push(line);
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
      const notice = error instanceof Refused ? error.message : `The server did not answer. ${messageOf(error)}`;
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
