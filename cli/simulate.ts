import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { InvalidDataError } from 'age-of-sail/core';
import ProgressBar from 'progress';
import { gameNamed } from './games.js';
import { type LanguageFlags, voiceFor } from './language.js';
import { isStored, type Job, prepare, readJob, type SetupFlags, titleOf } from './setup.js';
import { say } from './terminal.js';
import type { RateFigures } from './words.js';
import type { Played } from './worker.js';

interface SimulateFlags extends SetupFlags, LanguageFlags {
  readonly games: number;
  readonly workers: number;
  readonly json?: boolean;
}

/** A share of the games, with its standard error and its 95% Wilson interval. */
interface Rate {
  readonly games: number;
  readonly rate: number;
  readonly standardError: number;
  readonly interval95: readonly [number, number];
}

const Z_95 = 1.96;
/** With no limit, V8 lets garbage pile up over a long run. A game holds a few megabytes. */
const WORKER_HEAP = { maxOldGenerationSizeMb: 256, maxYoungGenerationSizeMb: 12 };

function rateOf(games: number, of: number): Rate {
  const rate = games / of;
  const variance = (rate * (1 - rate)) / of;
  const pull = Z_95 ** 2 / of;
  const bound = (sign: number): number =>
    (rate + pull / 2 + sign * Z_95 * Math.sqrt(variance + pull / (4 * of))) / (1 + pull);
  return {
    games,
    rate,
    standardError: Math.sqrt(variance),
    interval95: [Math.max(0, bound(-1)), Math.min(1, bound(1))],
  };
}

async function playAll(job: Job, { games, workers }: SimulateFlags, tally: (played: Played) => void): Promise<void> {
  const bar = new ProgressBar('[:bar] :current/:total :etas', { total: games, width: 40, clear: true });
  const pool = Array.from(
    { length: Math.min(workers, games) },
    () => new Worker(new URL('worker.js', import.meta.url), { workerData: job, resourceLimits: WORKER_HEAP }),
  );
  let dealt = 0;
  const keepBusy = async (worker: Worker): Promise<void> => {
    while (dealt < games) {
      worker.postMessage(++dealt);
      tally((await once(worker, 'message'))[0]);
      bar.tick();
    }
  };
  try {
    await Promise.all(pool.map(keepBusy));
  } finally {
    bar.terminate();
    await Promise.all(pool.map((worker) => worker.terminate()));
  }
}

const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;

const figuresOf = ({ games, rate, standardError, interval95: [low, high] }: Rate): RateFigures => ({
  games: `${games}`,
  rate: percent(rate),
  error: percent(standardError),
  low: percent(low),
  high: percent(high),
});

/** Plays many seeds over worker threads, and prints the win rates. Only totals are kept, so memory stays flat. */
export async function simulate(game: string, scenario: string | undefined, flags: SimulateFlags): Promise<void> {
  const job = await readJob(game, scenario, flags);
  if (isStored(job)) {
    throw new InvalidDataError({
      path: scenario ?? game,
      message: 'is a stored game, which has only its own dice: use play',
    });
  }
  const { engine: english, seed, begin, players } = await prepare(job);
  const { engine, words, name } = await voiceFor(await gameNamed(job.game).load(), english, flags);
  const title = titleOf(engine, job, words);
  const { games } = flags;
  const won = new Map<string | null, number>();
  let turns = 0;
  await playAll(job, flags, (played) => {
    won.set(played.winner, (won.get(played.winner) ?? 0) + 1);
    turns += played.turns;
  });
  const wins = Object.fromEntries(Object.keys(players).map((seat) => [seat, rateOf(won.get(seat) ?? 0, games)]));
  const draws = rateOf(won.get(null) ?? 0, games);
  const meanTurns = turns / games;
  if (flags.json) {
    const result = { game: job.game, scenario: title, seed, games, players, wins, draws, meanTurns };
    for (const line of JSON.stringify(result, null, 2).split('\n')) say(line);
    return;
  }
  const view = engine.viewFor(begin(seed).state, null);
  say(words.simulated(engine.title, title, games, meanTurns.toFixed(1)));
  for (const [seat, style] of Object.entries(players)) {
    // In English a seat goes by its id, which is what `--random` takes.
    const label = words.player(engine === english ? seat : name(view, 'seat', seat), style);
    say(words.rate(label, figuresOf(rateOf(won.get(seat) ?? 0, games))));
  }
  say(words.rate(words.drawn, figuresOf(draws)));
}
