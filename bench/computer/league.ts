// The league: cheap plans, each played against the computer and set beside the computer's own score in that seat.

import type { Engine, Setup } from 'age-of-sail/core';
import { average } from 'age-of-sail/core/authoring';
import { type Chooser, playGame, quick, scoreOf } from './games.js';

/** A plan may score this much above the computer. */
const MARGIN = 0.15;

/** A way of playing that a person could state in a line. */
export interface CheapPlan {
  readonly title: string;
  readonly setup: Omit<Setup, 'seed'>;
  readonly seat: string;
  /** Makes a player for one game. It sees what a person does, and may leave routine choices to `suggestAction`. */
  player(): Chooser;
}

/** What a game gives the benchmark of its computer: `league` in its `tooling/league/index.ts`. */
export interface League {
  readonly plans: readonly CheapPlan[];
  /** The set-ups on which the search plays the quick player, in turn. */
  readonly duels: readonly Omit<Setup, 'seed'>[];
  /** The lines of the table that sets computer play beside history, for some scenarios or else for all. */
  history(seeds: readonly string[], scenarios: readonly string[]): Iterable<string>;
}

/** The lines of the league's table. */
export function* leagueTable(engine: Engine, plans: readonly CheapPlan[], seeds: readonly string[]): Iterable<string> {
  yield "| Scenario | Seat | Plan | Its score | The computer's |\n|---|---|---|---|---|";
  const computer = quick(engine);
  const ownEnds = new Map<string, ReturnType<typeof playGame>[]>();
  for (const { title, setup, seat, player } of plans) {
    const key = JSON.stringify(setup);
    const ends = ownEnds.get(key) ?? seeds.map((seed) => playGame(engine, { ...setup, seed }, () => computer));
    ownEnds.set(key, ends);
    const own = average(ends.map((end) => scoreOf(end, seat)));
    const score = average(
      seeds.map((seed) => {
        const plan = player();
        return scoreOf(
          playGame(engine, { ...setup, seed }, (asked) => (asked === seat ? plan : computer)),
          seat,
        );
      }),
    );
    const figure = score > own + MARGIN + 1e-9 ? `**${score.toFixed(2)}**` : score.toFixed(2);
    yield `| \`${setup.scenario}\` | ${seat} | ${title} | ${figure} | ${own.toFixed(2)} |`;
  }
}
