// One of `simulate`'s threads. It plays each game whose number it is sent.
import { parentPort, workerData } from 'node:worker_threads';
import { autoplay } from 'age-of-sail/core';
import { prepare, type SetupFlags } from './setup.js';

/** What a worker is started with. */
export interface Job {
  readonly game: string;
  readonly scenario: string | undefined;
  readonly flags: SetupFlags;
}

/** How one game went. */
export interface Played {
  readonly winner: string | null;
  readonly turns: number;
}

const { game, scenario, flags } = workerData as Job;
const { engine, setup, players } = await prepare(game, scenario, flags);

parentPort?.on('message', (number: number) => {
  // The seed depends on the game's number alone, so the totals do not depend on who plays it.
  const seed = `${setup.seed}/${number}`;
  let state = engine.createGame({ ...setup, seed });
  for (const step of autoplay(engine, state, { players, seed })) state = step.state;
  parentPort?.postMessage({ winner: state.outcome?.winner ?? null, turns: state.turn } satisfies Played);
});
