// npm run bench:host [-- hands|cost|memory [game...]]: the figures in docs/hosting.md. It needs `npm run build -- root` first.
import type { StandingOrder } from 'age-of-sail/core';
import { gameNamed } from '../../cli/games.js';
import { costOf } from './cost.js';
import { type Hands, handsOf } from './hands.js';
import { memoryWith } from './memory.js';

const BY_POST = [
  { game: 'captains-sea', scenario: 'chesapeake-v-shannon', turnLimit: 30, games: 30 },
  { game: 'flying-colors', scenario: 'minorca', games: 20 },
  { game: 'sovereign-seas', scenario: 'seven-years-war', games: 5 },
  { game: '1805-sea-of-glory', scenario: 'campaign', games: 12 },
];
/** Each is cut to some hundreds of moves. */
const SERVED = [
  { game: 'flying-colors', scenario: 'trafalgar', turnLimit: 1 },
  { game: 'captains-sea', scenario: 'chesapeake-v-shannon', turnLimit: 30 },
  { game: 'sovereign-seas', scenario: 'seven-years-war', turnLimit: 1 },
  { game: '1805-sea-of-glory', scenario: 'campaign', turnLimit: 4 },
];
/** A player who stays in port lifts that order in the turns when he means to sail. */
const SORTIE_EVERY = 4;
const NONE: readonly StandingOrder[] = [];

const wanted = process.argv.slice(2);
const isWanted = (game: string): boolean => wanted.length < 2 || wanted.includes(game);

const perTurn = ({ changes, turns }: Hands): string => (changes / turns).toFixed(1);

async function hands(): Promise<void> {
  for (const { game, games, ...setup } of BY_POST.filter(({ game }) => isWanted(game))) {
    const { engine } = await gameNamed(game).load();
    const { recommended } = engine.standingOrders;
    const sailing = recommended.filter(({ id }) => id !== 'stayInPort');
    const without = await handsOf(engine, setup, () => NONE, games);
    const ordered = await handsOf(engine, setup, (turn) => (turn % SORTIE_EVERY ? recommended : sailing), games);
    const left = Object.entries(ordered.kinds).sort(([, a], [, b]) => b - a);
    console.log(
      `${game}, ${games} games: a turn changes hands ${perTurn(without)} times, and ${perTurn(ordered)} with orders ` +
        `(${ordered.misses} fixed answers not on offer; most often to ${left
          .slice(0, 3)
          .map(([kind]) => kind)
          .join(', ')})`,
    );
    if (sailing.length === recommended.length) continue;
    console.log(`  never staying in port: ${perTurn(await handsOf(engine, setup, () => sailing, games))}`);
  }
}

async function cost(): Promise<void> {
  for (const { game, ...setup } of SERVED.filter(({ game }) => isWanted(game))) {
    const { host, onDisk, inMemory } = await costOf(game, setup);
    const against = (theirs: number): string =>
      `${(host / theirs).toFixed(2)}× of boardgame.io's ${theirs.toFixed(1)} ms`;
    console.log(
      `${game}, ${setup.scenario}: a move costs ${host.toFixed(1)} ms: ${against(onDisk)} on disk, ` +
        `and ${against(inMemory)} in memory (target 0.2×)`,
    );
  }
}

async function memory(): Promise<void> {
  for (const { games, heap, resident } of await memoryWith([100, 10_000])) {
    console.log(`${games} stored games: ${heap.toFixed(1)} MB of heap, ${resident.toFixed(0)} MB resident`);
  }
}

for (const [name, run] of Object.entries({ hands, cost, memory })) {
  if ((wanted[0] ?? name) === name) await run();
}
process.exit();
