// Runs the session: lets the computer move at its pace, stores the game, and tells the page what to show.
import { type BaseAction, createMatch, type Setup } from 'age-of-sail/core';
import type { GameId } from '../games/catalogue.js';
import { keep, recall } from './autosave.js';
import { readFile, readScenario, writeFile } from './files.js';
import { forecast } from './forecast.js';
import { menuOf } from './menu.js';
import { type Forecast, type Menu, PACES, type Preferences, type Seating, type Snapshot } from './protocol.js';
import { loadRules } from './rules.js';
import { Session } from './session.js';
import type { Sitting } from './sitting.js';

/** The longest that the computer plays on without showing the board or listening to the page, in milliseconds. */
const SLICE = 250;

const sleep = (milliseconds: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, milliseconds));
const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** The only holder of the state and the seed. It lives in a worker, and the page calls it. */
export class Host {
  #session: Session | null = null;
  #show: (snapshot: Snapshot) => unknown = () => {};
  #preferences: Preferences = { pace: 'steady', autoSkip: true };
  readonly #awaitingShow: (() => void)[] = [];
  #isPaused = false;
  #ticket: string | null = null;
  /** Counts the calls of `#run`, so that an older one gives way to a newer. */
  #runs = 0;

  /** Names the receiver of snapshots. */
  listen(show: (snapshot: Snapshot) => unknown): void {
    this.#show = show;
  }

  /** What can be chosen for a game. */
  async menu(game: GameId): Promise<Menu> {
    return menuOf((await loadRules(game)).engine);
  }

  /** Checks a scenario file. */
  openScenario(game: GameId, file: Blob): ReturnType<typeof readScenario> {
    return readScenario(game, file);
  }

  /** Starts a new game. */
  async start(id: GameId, setup: Setup, seating: Seating): Promise<void> {
    const game = await loadRules(id);
    await this.#sit({ id, game, match: createMatch(game.engine, setup), seating });
  }

  /** Takes up the stored game, and says whether there was one. */
  async resume(): Promise<boolean> {
    const sitting = await recall();
    if (sitting) await this.#sit(sitting);
    return sitting !== null;
  }

  /** Takes up the game in a file, and gives any warning. A bad file throws, and changes nothing. */
  async open(file: Blob): Promise<string | null> {
    const { sitting, warning } = await readFile(file);
    await this.#sit(sitting);
    return warning;
  }

  /** The game as a file. It holds both sides' secrets. */
  save(): Blob {
    return new Blob(this.#session ? [writeFile(this.#session.sitting)] : [], { type: 'application/json' });
  }

  /** Answers the question of a snapshot, unless it has been answered already. */
  act(ticket: string, actions: readonly BaseAction[]): void {
    if (ticket === this.#ticket) this.#change((session) => session.act(actions));
  }

  /** The modifiers and odds of an action that a snapshot offers. */
  forecast(ticket: string, action: BaseAction): Forecast | null {
    if (ticket !== this.#ticket || !this.#session) return null;
    const { game, match } = this.#session.sitting;
    return forecast(game, match.state, action);
  }

  /** Does one of the things that need no argument. */
  command(name: 'uncover' | 'undo' | 'redo' | 'lengthenLog'): void {
    this.#change((session) => session[name](this.#preferences));
  }

  /** Gives up the game for a seat. */
  concede(seat: string): void {
    this.#change((session) => session.concede(seat));
  }

  /** Changes the pace or the skipping of questions. */
  prefer(preferences: Preferences): void {
    this.#preferences = preferences;
    this.#change(() => {});
  }

  /** Stops the computer, or lets it go on. */
  pause(isPaused: boolean): void {
    this.#isPaused = isPaused;
    this.#change(() => {});
  }

  /** Ends when the page has the new game's first snapshot, so that it never opens on the last game's. */
  #sit(sitting: Sitting): Promise<void> {
    this.#session = new Session(sitting);
    this.pause(false);
    return new Promise((resolve) => this.#awaitingShow.push(resolve));
  }

  #change(change: (session: Session) => void): void {
    if (!this.#session) return;
    this.#ticket = null;
    change(this.#session);
    void this.#run(this.#session);
  }

  /** Plays until there is something to linger on, the slice is used up, or a person must answer. */
  #playSlice(session: Session): 'waiting' | 'more' {
    const end = performance.now() + SLICE;
    for (;;) {
      const step = session.step(this.#preferences);
      if (step === 'waiting') return step;
      // A pause on anything unseen would let a player count the computer's secret picks.
      if (step === 'seen' && (PACES[this.#preferences.pace] > 0 || performance.now() > end)) return 'more';
    }
  }

  async #run(session: Session): Promise<void> {
    const run = ++this.#runs;
    while (run === this.#runs) {
      let trouble: string | null = null;
      let isWaiting = true;
      try {
        isWaiting = this.#isPaused || this.#playSlice(session) === 'waiting';
      } catch (error) {
        trouble = `The computer could not move: ${messageOf(error)}`;
        this.#isPaused = true;
      }
      // What is on the screen has always been stored already.
      await keep(session.sitting).catch((error) => {
        trouble = `This browser could not store the game, so save it to a file: ${messageOf(error)}`;
      });
      if (run !== this.#runs) return;
      const ticket = crypto.randomUUID();
      this.#ticket = ticket;
      await this.#show({ ...session.scene(isWaiting), ticket, isPaused: this.#isPaused, trouble });
      if (session === this.#session) for (const resolve of this.#awaitingShow.splice(0)) resolve();
      if (isWaiting) return;
      await sleep(PACES[this.#preferences.pace]);
    }
  }
}
