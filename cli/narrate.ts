import type { BaseView, LogEntry } from 'age-of-sail/core';
import { capitalised } from 'age-of-sail/core/authoring';
import { say } from './terminal.js';

/** Turns one turn's log into lines. The view is the onlooker's, from then or later. */
export type Narrator = (entries: readonly LogEntry[], view: BaseView) => readonly string[];

/** Tells every event, with its rule. */
export const tellAll: Narrator = (entries) => entries.map(({ text, event }) => `${text} (${event.rule})`);

/** Tells the events of some types only. */
export const tellOnly =
  (types: readonly string[]): Narrator =>
  (entries) =>
    entries.filter(({ event }) => types.includes(event.type)).map(({ text }) => text);

/** Prints a game turn by turn as its log comes in, and then its result. */
export class Story {
  readonly #narrate: Narrator;
  #untold: LogEntry[] = [];

  constructor(narrate: Narrator) {
    this.#narrate = narrate;
  }

  /** Takes the next entries, and tells each turn that they close. */
  add(entries: readonly LogEntry[], view: BaseView): void {
    for (const entry of entries) {
      const isGap = entry.event.type === 'gap';
      if (isGap || entry.turn !== this.#untold[0]?.turn) this.#tellTurn(view);
      if (isGap) say(entry.text);
      else if (entry.event.type !== 'gameEnded') this.#untold.push(entry);
    }
  }

  /** Tells the rest, and how the game stands. */
  end(view: BaseView): void {
    this.#tellTurn(view);
    say();
    const { outcome, turn } = view;
    if (!outcome) {
      say(`The game is unfinished, in turn ${turn}.`);
      return;
    }
    const result = outcome.winner ? `${capitalised(outcome.winner)} win` : 'a draw';
    const scores = Object.entries(outcome.scores).map(([seat, score]) => `${capitalised(seat)} ${score}`);
    say(`Result after turn ${turn}: ${result}. ${outcome.reason}`);
    say(`Scores: ${scores.join(', ')}.`);
  }

  #tellTurn(view: BaseView): void {
    const [first] = this.#untold;
    const lines = first ? this.#narrate(this.#untold, view) : [];
    if (lines.length > 0) say(`Turn ${first?.turn}`);
    for (const line of lines) say(`  ${line}`);
    this.#untold = [];
  }
}
