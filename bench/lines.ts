// Games are recorded first and then replayed, so that choosing an action is no part of what is timed.
import { type BaseAction, type BaseState, createRandom, type Engine, type Setup } from 'age-of-sail/core';
import { must, sameJson } from 'age-of-sail/core/authoring';
import type { Work } from './timing.js';

const SEEDS = 2 ** 30;

/** One recorded game: who acted at each step, and which of the offers they took. */
export interface Line {
  readonly setup: Setup;
  readonly choices: readonly { readonly player: string; readonly index: number }[];
}

/** Records games until they have enough steps between them. Each is whole, unless it reaches `longest`. */
export function record(
  engine: Engine,
  base: Omit<Setup, 'seed'>,
  players: 'random' | 'computer',
  steps: number,
  longest = 100_000,
): Line[] {
  const lines: Line[] = [];
  for (let total = 0; total < steps; ) {
    const setup = { ...base, seed: `bench/${lines.length}` };
    const choices: Line['choices'][number][] = [];
    let state = engine.createGame(setup);
    // `autoplay` takes only today's engines, and the last release's are recorded too.
    const random = createRandom(setup.seed);
    while (!state.outcome && choices.length < longest) {
      const { player } = must(engine.pendingDecisions(state)[0]);
      const legal = engine.legalActions(state, player);
      const action =
        players === 'random'
          ? random.pick(legal)
          : engine.suggestAction(engine.viewFor(state, player), legal, random.below(SEEDS));
      choices.push({ player, index: legal.findIndex((offer) => sameJson(offer, action)) });
      state = engine.applyAction(state, action);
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
