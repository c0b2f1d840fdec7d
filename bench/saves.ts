import type { Engine } from 'age-of-sail/core';
import { must } from 'age-of-sail/core/authoring';
import { type Line, statesOf } from './lines.js';
import { type Measure, under } from './measures.js';
import { sideBySide } from './timing.js';

const SAVES = 100;
/** Each round reads about this many characters. */
const ROUND = 20_000_000;

/** What a server that keeps nothing pays for a move, against reading and writing the same text. */
export function reloadAgainstJson(engine: Engine, lines: readonly Line[]): Measure {
  const moves = statesOf(engine, lines, SAVES).map((state) => ({
    text: engine.saveGame(state),
    action: must(engine.legalActions(state, must(engine.pendingDecisions(state)[0]).player)[0]),
  }));
  const count = Math.ceil(ROUND / must(moves.at(-1)).text.length);
  const each = (work: (move: (typeof moves)[number]) => string) => (): number => {
    for (let done = 0; done < count; done++) work(must(moves[done % moves.length]));
    return count;
  };
  const { ours, json } = sideBySide({
    ours: each(({ text, action }) => engine.saveGame(engine.applyAction(engine.loadGame(text), action))),
    json: each(({ text }) => JSON.stringify(JSON.parse(text))),
  });
  return under(
    'load, apply and save against JSON',
    ours / json,
    3,
    `${ours.toFixed(0)} µs against ${json.toFixed(0)} µs`,
  );
}
