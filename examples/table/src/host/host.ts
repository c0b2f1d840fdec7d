// Runs the session: lets the computer move at its pace, stores the game, and tells the page what to show.
import { type BaseAction, type BasePack, createMatch, type Setup } from 'age-of-sail/core';
import { nanoid } from 'nanoid';
import type { GameId } from '../games/catalogue.js';
import { battlesFor } from './battles.js';
import { readFile, readScenario, writeFile } from './files.js';
import { forecast } from './forecast.js';
import { menuOf } from './menu.js';
import { type OwnPack, readPack, rulesWith } from './packs.js';
import {
  DEFAULT_PREFERENCES,
  type Forecast,
  type Menu,
  type News,
  PACES,
  type Preferences,
  type Seating,
  type Summary,
} from './protocol.js';
import { loadRules } from './rules.js';
import { Session } from './session.js';
import { Shelf } from './shelf.js';
import { keptOf, onTable, type Sitting, sittingOf } from './sitting.js';
import { messageOf } from './trouble.js';

/** The longest that the computer plays on without showing the board or listening to the page, in milliseconds. */
const SLICE = 250;

const OVERTAKEN = 'This game had moved on in another tab, so that move was not made. Here is the game as it stands.';
const PARTED = 'This game was also played in another tab. Both are kept: this tab now has a game of its own.';
const DELETED = 'This game has been deleted in another tab. If you play on here, it is stored again.';

/** The game that is on the table. */
interface Current {
  readonly session: Session;
  /** The key and revision that it was read or last written under. */
  place: Pick<Summary, 'key' | 'revision'>;
  /** The game as it is stored there. */
  stored: Sitting | null;
  isPaused: boolean;
  /** Whether another tab made the last move. The host then gives no answers, which could spoil a pause or undo there. */
  isFollowing: boolean;
}

/** The only holder of the state and the seed. It lives in a worker, and the page calls it. */
export class Host {
  readonly #shelf = new Shelf(() => void this.refresh());
  #current: Current | null = null;
  #send: (news: News) => unknown = () => {};
  #preferences = DEFAULT_PREFERENCES;
  /** Those of the snapshots that show the present question. */
  readonly #tickets = new Set<string>();
  #lastTask: Promise<unknown> = Promise.resolve();
  #nextSlice: ReturnType<typeof setTimeout> | undefined;

  /** Names the receiver of news, and takes up the game with that key, or else one that version 0.1.0 left. */
  begin(send: (news: News) => unknown, key: string | null): Promise<void> {
    this.#send = send;
    return this.#inTurn(async () => {
      const adopted = await this.#shelf.adopt();
      await this.#list();
      const wanted = key ?? adopted;
      if (wanted) await this.#resume(wanted);
    });
  }

  /** Ends when all that was asked before is done, so that the page can tell a host that has stopped. */
  ping(): Promise<void> {
    return this.#inTurn(async () => {});
  }

  /** What can be chosen for a game. */
  async menu(game: GameId): Promise<Menu> {
    return menuOf((await loadRules(game)).engine);
  }

  /** Checks a scenario file. */
  openScenario(game: GameId, file: Blob, pack?: BasePack): ReturnType<typeof readScenario> {
    return readScenario(game, file, pack);
  }

  /** Checks a pack's file or files. */
  openPack(game: GameId, files: readonly File[]): Promise<OwnPack> {
    return readPack(game, files);
  }

  /** Starts a new game, beside those that there are. */
  async start(id: GameId, setup: Setup, seating: Seating, pack?: BasePack): Promise<void> {
    const game = await rulesWith(id, pack);
    const match = createMatch(game.engine, setup);
    await this.#add({ id, game, match, seating, battles: await battlesFor(match) });
  }

  /** Adds the game in a file to those that there are. A bad file throws, and changes nothing. */
  async open(file: Blob): Promise<void> {
    await this.#add(await readFile(file));
  }

  /** Takes up a stored game. */
  resume(key: string): Promise<void> {
    return this.#inTurn(() => this.#resume(key));
  }

  /** Clears the table. The game stays on the shelf. */
  leave(): Promise<void> {
    return this.#inTurn(async () => {
      this.#current = null;
      await this.#list();
      await this.#send({ snapshot: null });
    });
  }

  /** A game as a file, even one that no longer opens. It holds both sides' secrets. */
  save(key: string): Promise<Blob> {
    return this.#inTurn(async () => {
      const current = this.#current;
      const isOpen = current?.place.key === key;
      return writeFile(isOpen ? keptOf(current.session.sitting, current.place) : await this.#shelf.read(key));
    });
  }

  /** Deletes a stored game. */
  remove(key: string): Promise<void> {
    return this.#inTurn(async () => {
      await this.#shelf.remove(key);
      await this.#list();
    });
  }

  /** Catches up with whatever other tabs have done. */
  refresh(): Promise<void> {
    return this.#inTurn(async () => {
      const { games, failure } = await this.#list();
      const current = this.#current;
      if (!current || this.#shelf.isUnstored(current.place.key)) return;
      const { key, revision } = current.place;
      const latest = games.find((game) => game.key === key);
      if (latest && latest.revision !== revision) await this.#follow(current);
      else if (!latest && !failure && revision !== null) {
        current.place = { key, revision: null };
        await this.#send({ notice: DELETED });
      }
    });
  }

  /** Answers the question of a snapshot, unless it has been answered already, and says whether it did. */
  act(ticket: string, actions: readonly BaseAction[]): Promise<boolean> {
    return this.#change((session) => session.act(actions), ticket);
  }

  /** Lifts the cover of a snapshot. */
  uncover(ticket: string): Promise<boolean> {
    return this.#change((session) => session.uncover(), ticket);
  }

  /** The modifiers and odds of an action that a snapshot offers. */
  forecast(ticket: string, action: BaseAction): Forecast | null {
    if (!this.#tickets.has(ticket) || !this.#current) return null;
    const { game, match } = onTable(this.#current.session.sitting);
    return forecast(game, match.state, action);
  }

  /** Takes back a move, or takes it again. */
  command(name: 'undo' | 'redo'): Promise<boolean> {
    return this.#change((session) => session[name](this.#preferences));
  }

  /** Takes the end of a battle back to its campaign. */
  report(ticket: string): Promise<boolean> {
    return this.#change((session) => session.report(), ticket);
  }

  /** Gives up the game for a seat. */
  concede(seat: string): Promise<boolean> {
    return this.#change((session) => session.concede(seat));
  }

  /** Shows more of the log. */
  lengthenLog(): Promise<void> {
    return this.#adjust(({ session }) => session.lengthenLog());
  }

  /** Changes the pace or the skipping of questions. */
  prefer(preferences: Preferences): Promise<void> {
    this.#preferences = preferences;
    return this.#adjust();
  }

  /** Stops the computer, or lets it go on. */
  pause(isPaused: boolean): Promise<void> {
    return this.#adjust((current) => {
      current.isPaused = isPaused;
      current.isFollowing = false;
    });
  }

  /** Runs tasks one at a time, so that none sees a game that is changed but not yet stored. */
  #inTurn<Result>(task: () => Promise<Result>): Promise<Result> {
    const result = this.#lastTask.then(task);
    this.#lastTask = result.catch(() => {});
    return result;
  }

  async #list(): ReturnType<Shelf['list']> {
    const listing = await this.#shelf.list();
    await this.#send({ listing });
    return listing;
  }

  #add(sitting: Sitting): Promise<void> {
    return this.#inTurn(() => this.#sit(sitting, { key: nanoid(), revision: null }, false));
  }

  async #resume(key: string, isFollowing = false): Promise<void> {
    const kept = await this.#shelf.read(key);
    await this.#sit(await sittingOf(kept), kept.summary, isFollowing);
  }

  #follow({ place }: Current): Promise<void> {
    return this.#resume(place.key, true);
  }

  async #sit(sitting: Sitting, { key, revision }: Current['place'], isFollowing: boolean): Promise<void> {
    const stored = revision === null ? null : sitting;
    const current = { session: new Session(sitting), place: { key, revision }, stored, isPaused: false, isFollowing };
    // A game that cannot be shown must not take the place of the one on the screen.
    current.session.scene(false);
    this.#current = current;
    this.#tickets.clear();
    await this.#advance(current, false);
  }

  /** Makes a person's change to the game, and says whether it stands. */
  #change(change: (session: Session) => boolean, ticket?: string): Promise<boolean> {
    return this.#inTurn(async () => {
      const current = this.#current;
      if (ticket !== undefined && !this.#tickets.has(ticket)) {
        if (current?.isFollowing) await this.#send({ notice: OVERTAKEN });
        return false;
      }
      if (!current) return false;
      const before = current.session.sitting;
      if (!change(current.session)) return false;
      if (current.session.sitting !== before) current.isFollowing = false;
      this.#tickets.clear();
      return this.#advance(current, true);
    });
  }

  /** Changes how the game is shown or paced, and plays on. */
  #adjust(change?: (current: Current) => void): Promise<void> {
    return this.#inTurn(async () => {
      if (!this.#current) return;
      change?.(this.#current);
      await this.#advance(this.#current, false);
    });
  }

  /** Plays until there is something to linger on, the slice is used up, or a person must answer. */
  #playSlice(session: Session): 'waiting' | 'more' {
    const end = performance.now() + SLICE;
    for (;;) {
      const step = session.step(this.#preferences);
      if (step === 'waiting') return step;
      this.#tickets.clear();
      // A pause on anything unseen would let a player count the computer's secret picks.
      if (step === 'seen' && (PACES[this.#preferences.pace] > 0 || performance.now() > end)) return 'more';
    }
  }

  /** Stores the game if it has changed, and says whether it is still the latest that any tab has. */
  async #store(current: Current): Promise<boolean> {
    const { sitting } = current.session;
    const { key } = current.place;
    const wasUnstored = this.#shelf.isUnstored(key);
    if (sitting === current.stored && !wasUnstored) return true;
    const summary = await this.#shelf.write(keptOf(sitting, current.place));
    if (!summary) return false;
    current.place = summary;
    current.stored = sitting;
    if (summary.key !== key) await this.#send({ notice: PARTED });
    if (wasUnstored !== this.#shelf.isUnstored(summary.key)) await this.#list();
    return true;
  }

  /** Gives the host's own answers for a while, then stores the game and shows it. False if another tab came first. */
  async #advance(current: Current, hasPersonMoved: boolean): Promise<boolean> {
    clearTimeout(this.#nextSlice);
    const { session } = current;
    let isWaiting = true;
    try {
      isWaiting = current.isPaused || current.isFollowing || this.#playSlice(session) === 'waiting';
    } catch (error) {
      current.isPaused = true;
      await this.#send({ notice: `The computer could not move: ${messageOf(error)}` });
    }
    // What is on the screen has always been stored already.
    if (!(await this.#store(current))) {
      await this.#follow(current);
      if (hasPersonMoved) await this.#send({ notice: OVERTAKEN });
      return false;
    }
    const { place, isPaused, isFollowing } = current;
    const ticket = nanoid();
    this.#tickets.add(ticket);
    await this.#send({ snapshot: { ...session.scene(isWaiting), key: place.key, ticket, isPaused, isFollowing } });
    if (!isWaiting) {
      const playOn = () => this.#adjust().catch((error) => this.#send({ notice: messageOf(error) }));
      this.#nextSlice = setTimeout(playOn, PACES[this.#preferences.pace]);
    }
    return true;
  }
}
