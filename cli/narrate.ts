import type { BaseEvent, BaseState, BaseView, Engine, LogEntry } from 'age-of-sail/core';
import { say } from './terminal.js';
import type { Language, Words } from './words.js';

/** A game and the command in one language. */
export interface Voice {
  readonly engine: Engine;
  /** The language of `words`. With a user's catalogue it may not be the engine's. */
  readonly language: Language;
  readonly words: Words;
  /** The catalogue's name for a seat or the like, or else the printed one, or else its id with a capital. */
  name(view: BaseView, kind: string, id: string, printed?: string): string;
}

/** Turns one turn's log into lines. The view is the onlooker's, from then or later. */
export type Narrator = (entries: readonly LogEntry[], view: BaseView, voice: Voice) => readonly string[];

/** Tells every event, with its rule. */
export const tellAll: Narrator = (entries, _view, { words }) =>
  entries.map(({ text, event }) => words.cited(text, event.rule));

/** Tells the events of some types only. */
export const tellOnly =
  <Event extends BaseEvent>(types: readonly Event['type'][]): Narrator =>
  (entries) =>
    entries.filter(({ event }) => types.includes(event.type)).map(({ text }) => text);

/** A view's events as entries of a log. */
export const entriesOf = (engine: Engine, view: BaseView): readonly LogEntry[] =>
  view.events.map((event) => ({ turn: view.turn, event, ...engine.eventMessage(view, event) }));

/** Prints a game turn by turn as its log comes in, and then its result. */
export class Story {
  readonly #narrate: Narrator;
  readonly #voice: Voice;
  #untold: LogEntry[] = [];
  /** The turn whose heading is still the last that was printed. */
  #headed: number | null = null;

  constructor(narrate: Narrator, voice: Voice) {
    this.#voice = voice;
    this.#narrate = narrate;
  }

  /** Takes the next entries, and tells each turn that they close. */
  add(entries: readonly LogEntry[], view: BaseView): void {
    for (const entry of entries) {
      const isGap = entry.event.type === 'gap';
      if (isGap || entry.turn !== this.#untold[0]?.turn) this.#tellTurn(view);
      if (isGap) {
        say(entry.text);
        this.#headed = null;
      } else if (entry.event.type !== 'gameEnded') this.#untold.push(entry);
    }
  }

  /** Takes what a spectator sees of the last action. */
  tell(state: BaseState): void {
    if (state.events.length === 0) return;
    const { engine } = this.#voice;
    const view = engine.viewFor(state, null);
    this.add(entriesOf(engine, view), view);
  }

  /** Tells the turn so far, and then some lines that are not from its log. */
  aside(lines: readonly string[], view: BaseView): void {
    this.#tellTurn(view);
    this.#say(view.turn, lines);
  }

  /** Tells the rest, and how the game stands. */
  end(view: BaseView): void {
    this.#tellTurn(view);
    say();
    const { outcome, turn } = view;
    const { words, name } = this.#voice;
    if (!outcome) {
      say(words.unfinished(turn));
      return;
    }
    say(words.result(turn, outcome.winner && name(view, 'seat', outcome.winner), outcome.reason));
    say(words.scores(Object.entries(outcome.scores).map(([seat, score]) => [name(view, 'seat', seat), score])));
  }

  #tellTurn(view: BaseView): void {
    const [first] = this.#untold;
    if (first) this.#say(first.turn, this.#narrate(this.#untold, view, this.#voice));
    this.#untold = [];
  }

  #say(turn: number, lines: readonly string[]): void {
    if (lines.length === 0) return;
    if (turn !== this.#headed) say(this.#voice.words.turn(turn));
    this.#headed = turn;
    for (const line of lines) say(`  ${line}`);
  }
}
