// The thread on which the server searches.
import { parentPort } from 'node:worker_threads';
import { searchAction } from 'age-of-sail/core';
import { gameNamed } from './games.js';
import type { Question } from './searcher.js';

parentPort?.on('message', async ({ game, save, seat, seed }: Question) => {
  const { engine } = await gameNamed(game).load();
  parentPort?.postMessage(searchAction(engine, engine.loadGame(save), seat, { seed }));
});
