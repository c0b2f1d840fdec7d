import { type BaseAction, type BaseState, createMatch, type Engine, type Match } from 'age-of-sail/core';
import { average, must } from 'age-of-sail/core/authoring';
import { follow, type Line, replaying, statesOf } from './lines.js';
import { peerMoves } from './peer.js';
import { median, sideBySide } from './timing.js';

/** One line of the report. */
export interface Measure {
  readonly what: string;
  readonly figure: string;
  readonly target: string;
  readonly isMet: boolean;
  readonly detail: string;
}

const MATCH_ACTIONS = 10_000;
const us = (cost: number): string => `${cost.toFixed(1)} µs`;
const perSecond = (cost: number): string => `${Math.round(1e6 / cost).toLocaleString('en')}/s`;

/** A ratio that should stay below a limit. */
export const under = (what: string, ratio: number, limit: number, detail: string): Measure => ({
  what,
  figure: `${ratio.toFixed(2)}×`,
  target: `under ${limit}×`,
  isMet: ratio < limit,
  detail,
});

/** Steps a second, against the peer on a state from the middle of the first game. */
export function stepsAgainstPeer(engine: Engine, lines: readonly Line[], style: string, least: number): Measure {
  const { setup, choices } = must(lines[0]);
  const middle = follow(engine, engine.createGame(setup), choices.slice(0, choices.length >> 1));
  const { ours, peer } = sideBySide({ ours: replaying(engine, lines), peer: peerMoves(middle) });
  const detail = `${perSecond(ours)} (${us(ours)}) against ${perSecond(peer)} (${us(peer)})`;
  return {
    what: `steps, ${style} play, against boardgame.io`,
    figure: `${(peer / ours).toFixed(2)}×`,
    target: `${least}× or more`,
    isMet: peer / ours >= least,
    detail,
  };
}

/** The first view of a state, so that nothing about it is remembered yet, against a structured clone of it. */
export function viewAgainstClone(engine: Engine, lines: readonly Line[]): Measure {
  const cost = (states: readonly BaseState[], work: (state: BaseState) => unknown): number => {
    const began = performance.now();
    for (const state of states) work(state);
    return ((performance.now() - began) * 1000) / states.length;
  };
  const rounds = Array.from({ length: 5 }, () => {
    const states = statesOf(engine, lines, 600);
    return {
      view: cost(states, (state) => engine.viewFor(state, must(state.players[0]))),
      clone: cost(states, structuredClone),
    };
  });
  const view = median(rounds.map((round) => round.view));
  const clone = median(rounds.map((round) => round.clone));
  return under('cost of viewFor against structuredClone', view / clone, 1, `${us(view)} against ${us(clone)}`);
}

/** The last tenth of each game against its first. */
export function lateAgainstEarly(engine: Engine, lines: readonly Line[]): readonly Measure[] {
  const { early, late } = sideBySide({
    early: replaying(engine, lines, 0, 0.1),
    late: replaying(engine, lines, 0.9, 1),
  });
  const size = (from: number, to: number): number =>
    average(statesOf(engine, lines, 100, from, to).map((state) => JSON.stringify(state).length)) / 1000;
  const [small, large] = [size(0, 0.1), size(0.9, 1)];
  return [
    under('cost of a step, last tenth against first', late / early, 2, `${us(late)} against ${us(early)}`),
    under(
      'size of the state, last tenth against first',
      large / small,
      2,
      `${large.toFixed(1)} KB against ${small.toFixed(1)} KB`,
    ),
  ];
}

/** The heap that 10,000 actions hold, over as many matches as it takes where one game is shorter. */
export function matchHeap(engine: Engine, lines: readonly Line[]): Measure {
  const heap = (): number => {
    must(globalThis.gc, "Node's --expose-gc flag")();
    return process.memoryUsage().heapUsed / 1e6;
  };
  const matches: Match[] = [];
  const before = heap();
  let left = MATCH_ACTIONS;
  for (const { setup, choices } of lines) {
    if (left === 0) break;
    let match = createMatch(engine, setup);
    for (const { player, index } of choices.slice(0, left))
      match = match.play(engine.legalActions(match.state, player)[index] as BaseAction);
    left -= match.step;
    matches.push(match);
  }
  const held = heap() - before;
  const detail = `${MATCH_ACTIONS - left} actions in ${matches.length} ${matches.length === 1 ? 'match' : 'matches'}`;
  return {
    what: 'heap held by 10,000 actions of a match',
    figure: `${held.toFixed(1)} MB`,
    target: 'under 50 MB',
    isMet: held < 50,
    detail,
  };
}
