// Shorter lines of play that are still legal from the first action to the last.
import type { BaseAction, BaseState, Engine } from '../engine.js';

/** After this many refusals in a row, the rest of a line belongs to a game that is no longer being played. */
const MOST_SKIPPED = 12;
/** A long line is cut only in large pieces, which keeps each round of shrinking to a few hundred replays. */
const MOST_PIECES = 128;
/** Actions often go in twos and threes, such as a shot and the answer to it, and can only be cut together. */
const SMALL_CUTS = [4, 3, 2, 1];

/** Those of the actions that can still be taken, in order. */
export function legalPart(engine: Engine, start: BaseState, actions: readonly BaseAction[]): readonly BaseAction[] {
  const kept: BaseAction[] = [];
  let state = start;
  let skipped = 0;
  for (const action of actions) {
    if (engine.checkAction(state, action) === null) {
      state = engine.applyAction(state, action);
      kept.push(action);
      skipped = 0;
    } else if (++skipped > MOST_SKIPPED) break;
  }
  return kept;
}

/** The line's beginnings, shortest first, and then the line with pieces cut out, largest first. */
export function* shorterLines(
  engine: Engine,
  start: BaseState,
  actions: readonly BaseAction[],
): Generator<readonly BaseAction[], void> {
  const { length } = actions;
  const halvings: number[] = [];
  for (let size = length; size > 0; size >>= 1) halvings.push(size);
  for (const cut of halvings) yield actions.slice(0, length - cut);
  const states = [start];
  for (const [index, action] of actions.entries()) states.push(engine.applyAction(states[index] as BaseState, action));
  const seen = new Set<string>();
  for (const size of new Set([...halvings.filter((it) => it > SMALL_CUTS.length), ...SMALL_CUTS])) {
    if (length / size > MOST_PIECES) return;
    const stride = length <= MOST_PIECES && size <= SMALL_CUTS.length ? 1 : size;
    for (let at = 0; at + size < length; at += stride) {
      const line = [...actions.slice(0, at), ...legalPart(engine, states[at] as BaseState, actions.slice(at + size))];
      const text = JSON.stringify(line);
      if (!seen.has(text)) yield line;
      seen.add(text);
    }
  }
}
