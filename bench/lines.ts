// Games are recorded first and then replayed, so that choosing an action is no part of what is timed.
import { autoplay, type BaseAction, type BaseState, type Engine, type PlayStyle, type Setup } from 'age-of-sail/core';
import type { Work } from './timing.js';

/** One recorded game: who acted at each step, and which of the offers they took. */
export interface Line {
  readonly setup: Setup;
  readonly choices: readonly { readonly player: string; readonly index: number }[];
}

/** Records games until they have enough steps between them. Each is whole, unless it reaches `longest`. */
export function record(
  engine: Engine,
  base: Omit<Setup, 'seed'>,
  players: PlayStyle,
  steps: number,
  longest = 100_000,
): Line[] {
  const lines: Line[] = [];
  for (let total = 0; total < steps; ) {
    const setup = { ...base, seed: `bench/${lines.length}` };
    const choices: Line['choices'][number][] = [];
    let before = engine.createGame(setup);
    for (const { action, state } of autoplay(engine, before, { players, seed: setup.seed })) {
      const text = JSON.stringify(action);
      const index = engine.legalActions(before, action.player).findIndex((offer) => JSON.stringify(offer) === text);
      if (choices.push({ player: action.player, index }) >= longest) break;
      before = state;
    }
    lines.push({ setup, choices });
    total += choices.length;
  }
  return lines;
}

/** Takes the recorded steps: one `legalActions` and one `applyAction` each. */
export function follow(engine: Engine, start: BaseState, choices: Line['choices']): BaseState {
  let state = start;
  for (const { player, index } of choices)
    state = engine.applyAction(state, engine.legalActions(state, player)[index] as BaseAction);
  return state;
}

/** Replays one stretch of each line, given as fractions of its length. */
export function replaying(engine: Engine, lines: readonly Line[], from = 0, to = 1): Work {
  const stretches = lines.map(({ setup, choices }) => {
    const first = Math.floor(choices.length * from);
    const start = follow(engine, engine.createGame(setup), choices.slice(0, first));
    return { start, choices: choices.slice(first, Math.ceil(choices.length * to)) };
  });
  return () => {
    for (const { start, choices } of stretches) follow(engine, start, choices);
    return stretches.reduce((steps, { choices }) => steps + choices.length, 0);
  };
}

/** About `count` states, evenly spread over one stretch of the lines. */
export function statesOf(engine: Engine, lines: readonly Line[], count: number, from = 0, to = 1): BaseState[] {
  return lines.flatMap(({ setup, choices }) => {
    const stride = Math.ceil((choices.length * (to - from) * lines.length) / count);
    let state = follow(engine, engine.createGame(setup), choices.slice(0, Math.floor(choices.length * from)));
    const states: BaseState[] = [];
    for (let at = Math.floor(choices.length * from); at < choices.length * to; at += stride) {
      states.push(state);
      state = follow(engine, state, choices.slice(at, at + stride));
    }
    return states;
  });
}
