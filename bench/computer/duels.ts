// The search against the quick player, over pairs of games in which they swap seats on the same seed.
import { type Engine, type Setup, searchAction } from 'age-of-sail/core';
import { average, must } from 'age-of-sail/core/authoring';
import { type Chooser, playGame, quick, scoreOf } from './games.js';

/** Student's t for a two-sided 95% interval, to within 1% from four degrees of freedom up. */
const tFor = (freedom: number): number => 1.96 + 2.37 / freedom + 3.2 / freedom ** 2;

/** The figures so far, after each pair. */
export function* duelFigures(
  engine: Engine,
  setups: readonly Omit<Setup, 'seed'>[],
  seeds: readonly string[],
  playouts: number | undefined,
): Iterable<string> {
  const spent = { decisions: 0, total: 0, longest: 0 };
  const searcher: Chooser = (view, _legal, seed, state) => {
    const before = process.cpuUsage();
    const action = searchAction(engine, state, must(view.player), { seed, playouts });
    const { user, system } = process.cpuUsage(before);
    spent.decisions++;
    spent.total += (user + system) / 1000;
    spent.longest = Math.max(spent.longest, (user + system) / 1000);
    return action;
  };
  const pairs: number[] = [];
  for (const [index, seed] of seeds.entries()) {
    const setup = { ...must(setups[index % setups.length]), seed };
    const scoreIn = (seat: string): number =>
      scoreOf(
        playGame(engine, setup, (asked) => (asked === seat ? searcher : quick(engine))),
        seat,
      );
    pairs.push(average(engine.createGame(setup).players.map(scoreIn)));
    const [mean, freedom] = [average(pairs), pairs.length - 1];
    const error = tFor(freedom) * Math.sqrt(average(pairs.map((pair) => (pair - mean) ** 2)) / freedom);
    const interval = freedom < 4 ? '' : `, 95% interval ${(mean - error).toFixed(2)} to ${(mean + error).toFixed(2)}`;
    const cost = `${(spent.total / spent.decisions).toFixed(1)} ms a decision, ${spent.longest.toFixed(0)} at most`;
    yield `${pairs.length} pairs: ${mean.toFixed(3)}${interval}; ${cost}`;
  }
}
