// The stronger opponent thinks in a worker of its own, so that the host stays free to pause, undo, save or leave.
import { type BaseAction, type BasePack, type BaseState, type Engine, searchAction } from 'age-of-sail/core';
import { wrap } from 'comlink';
import type { GameId } from '../games/catalogue.js';
import { rulesWith } from './packs.js';
import { say } from './words.js';

/** The name of that worker, which runs the same script as the host's. */
export const THINKER = 'thinker';

/** A decision for it to make. */
export interface Problem {
  readonly game: GameId;
  readonly pack: BasePack | null;
  readonly state: BaseState;
  readonly seat: string;
  readonly seed: string;
}

let last: { readonly key: string; readonly engine: Engine } | undefined;

/** In that worker: the seat's next actions, as far as the first that anybody sees. Secret picks thus come all at once. */
export async function think({ game, pack, state, seat, seed }: Problem): Promise<readonly BaseAction[]> {
  const key = JSON.stringify([game, state.pack]);
  if (last?.key !== key) last = { key, engine: (await rulesWith(game, pack)).engine };
  const { engine } = last;
  const actions: BaseAction[] = [];
  let now = state;
  do {
    const action = searchAction(engine, now, seat, { seed: `${seed}/${actions.length}` });
    actions.push(action);
    now = engine.applyAction(now, action);
  } while (now.events.length === 0 && engine.pendingDecisions(now).some(({ player }) => player === seat));
  return actions;
}

/** The host's end of that worker. */
export class Thinker {
  #worker: { readonly thread: Worker; readonly think: typeof think; readonly failure: Promise<never> } | null = null;
  /** The state that it is thinking about. */
  #state: BaseState | null = null;

  /** Sets it to work, unless it is at that problem already. Nothing comes of a problem that is dropped. */
  ponder(
    problem: Problem,
    onAnswer: (actions: readonly BaseAction[]) => void,
    onFailure: (error: unknown) => void,
  ): void {
    if (problem.state === this.#state) return;
    this.drop();
    this.#state = problem.state;
    const work = async (): Promise<readonly BaseAction[]> => {
      this.#worker ??= start();
      return Promise.race([this.#worker.think(problem), this.#worker.failure]);
    };
    work().then(
      (actions) => {
        if (this.#state !== problem.state) return;
        this.#state = null;
        onAnswer(actions);
      },
      (error) => {
        if (this.#state !== problem.state) return;
        this.drop();
        onFailure(error);
      },
    );
  }

  /** Stops it, if it is thinking. */
  drop(): void {
    if (!this.#state) return;
    this.#worker?.thread.terminate();
    this.#worker = null;
    this.#state = null;
  }
}

function start() {
  const thread = new Worker(location.href, { type: 'module', name: THINKER });
  const failure = new Promise<never>((_, reject) =>
    thread.addEventListener('error', ({ message }) => reject(new Error(message || say('noThinker')))),
  );
  return { thread, think: wrap<typeof think>(thread), failure };
}
