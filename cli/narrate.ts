import { type BaseEvent, type BaseState, type BaseView, capitalised, type Engine } from 'age-of-sail/core';
import { say } from './terminal.js';

/** An event as an onlooker saw it. */
export interface Seen {
  readonly event: BaseEvent;
  /** The onlooker's view just after it. */
  readonly view: BaseView;
}

/** Turns one turn's events into lines. */
export type Narrator = (seen: readonly Seen[], engine: Engine) => readonly string[];

/** Tells every event, with its rule. */
export const tellAll: Narrator = (seen, engine) =>
  seen.map(({ event, view }) => `${engine.describeEvent(view, event)} (${event.rule})`);

/** Tells the events of some types only. */
export const tellOnly =
  (types: readonly string[]): Narrator =>
  (seen, engine) =>
    seen.filter(({ event }) => types.includes(event.type)).map(({ event, view }) => engine.describeEvent(view, event));

/** Prints a game turn by turn, as a seat or a spectator saw it, and then its result. */
export function narrateGame(
  engine: Engine,
  states: Iterable<BaseState>,
  onlooker: string | null,
  narrate: Narrator,
): void {
  let last: BaseState | undefined;
  let seen: Seen[] = [];
  const closeTurn = (turn: number): void => {
    const lines = narrate(seen, engine);
    if (lines.length > 0) say(`Turn ${turn}`);
    for (const line of lines) say(`  ${line}`);
    seen = [];
  };
  for (const state of states) {
    const view = state.events.length > 0 ? engine.viewFor(state, onlooker) : null;
    // One action can end a turn and begin the next, and its events are told with the turn in which it was taken.
    for (const event of view?.events ?? []) if (view && event.type !== 'gameEnded') seen.push({ event, view });
    if (last && state.turn !== last.turn) closeTurn(last.turn);
    last = state;
  }
  if (!last) return;
  closeTurn(last.turn);
  say();
  const { outcome, turn } = last;
  if (!outcome) {
    say(`The game is unfinished, in turn ${turn}.`);
    return;
  }
  say(
    `Result after turn ${turn}: ${outcome.winner ? `${capitalised(outcome.winner)} win` : 'a draw'}. ${outcome.reason}`,
  );
  say(
    `Scores: ${Object.entries(outcome.scores)
      .map(([seat, score]) => `${capitalised(seat)} ${score}`)
      .join(', ')}.`,
  );
}
