// What a long match's history costs to write, open and read, against parsing its text.
import { autoplay, createMatch, type Engine, importMatch, type Match, type Setup } from 'age-of-sail/core';
import { must } from 'age-of-sail/core/authoring';
import { type Measure, under } from './measures.js';
import { median } from './timing.js';

const ROUNDS = 7;

function timed<Result>(costs: number[], work: () => Result): Result {
  must(globalThis.gc, "Node's --expose-gc flag")();
  const began = performance.now();
  const result = work();
  costs.push(performance.now() - began);
  return result;
}

/** Each call is the first of its kind on its match, so that nothing is remembered yet. */
export function recordAgainstParse(engine: Engine, base: Omit<Setup, 'seed'>): readonly Measure[] {
  const start = (): Match => createMatch(engine, { ...base, seed: 'bench/record' });
  const actions = Array.from(autoplay(engine, start().state, { players: 'computer' }), ({ action }) => action);
  const costs = { parse: [], importMatch: [], export: [], log: [] };
  let size = 0;
  for (let round = 0; round < ROUNDS; round++) {
    const match = start().play(...actions);
    const text = timed(costs.export, match.export);
    timed(costs.parse, () => JSON.parse(text));
    const opened = timed(costs.importMatch, () => importMatch(engine, text));
    timed(costs.log, () => opened.log(must(opened.state.players[0])));
    size = text.length;
  }
  const parse = median(costs.parse);
  return (['importMatch', 'export', 'log'] as const).map((name) => {
    const cost = median(costs[name]);
    const detail = `${cost.toFixed(1)} ms against ${parse.toFixed(1)} ms; ${actions.length} actions, ${(size / 1e6).toFixed(1)} MB`;
    return under(`cost of ${name} against JSON.parse`, cost / parse, 5, detail);
  });
}
