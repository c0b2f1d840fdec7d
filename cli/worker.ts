// One of `simulate`'s threads. It plays each game whose number it is sent.
import { parentPort, workerData } from 'node:worker_threads';
import { autoplay } from 'age-of-sail/core';
import { isCampaign, type Job, prepare } from './setup.js';

/** How one game went. */
export interface Played {
  readonly winner: string | null;
  readonly turns: number;
}

const { engine, seed: common, begin, players } = await prepare(workerData as Job);
const battles = isCampaign(begin(common)) ? await import('./campaign.js') : null;

parentPort?.on('message', (number: number) => {
  // The seed depends on the game's number alone, so the totals do not depend on who plays it.
  const seed = `${common}/${number}`;
  const match = begin(seed);
  let { state } = match;
  if (battles)
    for (const step of battles.autoplayCampaign(battles.campaignOf(match), { players, seed })) state = step.match.state;
  else for (const step of autoplay(engine, state, { players, seed })) state = step.state;
  parentPort?.postMessage({ winner: state.outcome?.winner ?? null, turns: state.turn } satisfies Played);
});
