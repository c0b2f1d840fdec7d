// npm run trial -- postgres|sqlite [games] [kills] [restarts]: many games at once, on servers that keep being killed.
// It needs `npm run build -- root` first.
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { auditMatch, autoplay, importMatch } from 'age-of-sail/core';
import { must, sameJson } from 'age-of-sail/core/authoring';
import { createHost } from 'age-of-sail/core/host';
import { postgresStore } from 'age-of-sail/stores/postgres';
import { sqliteStore } from 'age-of-sail/stores/sqlite';
import { GAMES } from '../../cli/games.js';
import type { Invitation } from '../../server/links.js';
import { ask, type Spawned } from '../../test/host/http.js';
import { scratchFolder } from '../scratch.js';
import { startPostgres } from './database.js';
import { COMMAND, kill, probed, UNLIMITED } from './probe.js';
import { type Account, playGame, type Site } from './trial-player.js';

/** Of each hundred games, how many are of each kind. All last one turn. */
const MIX = [
  { share: 80, game: 'captains-sea', scenario: 'chesapeake-v-shannon' },
  { share: 15, game: 'flying-colors', scenario: 'cape-ortugal' },
  { share: 4, game: '1805-sea-of-glory', scenario: 'trafalgar' },
  { share: 1, game: 'sovereign-seas', scenario: 'seven-years-war' },
].flatMap(({ share, ...setup }) => Array.from({ length: share }, () => ({ ...setup, turnLimit: 1 })));
const WATCH_ONE_IN = 9;
/** The faults are spread over this part of the moves that the games are expected to take. */
const SPREAD = 0.85;

const [kind, ...numbers] = process.argv.slice(2);
if (kind !== 'postgres' && kind !== 'sqlite') throw new Error('Say postgres or sqlite.');
const [gameCount = 1000, kills = 50, restarts = 5] = numbers.map(Number);

const engines = await Promise.all(Object.values(GAMES).map(async (game) => (await game.load()).engine));
const engineOf = (game: string) => must(engines.find((engine) => engine.game === game));
const setups = Array.from({ length: gameCount }, (_, index) => must(MIX[index % MIX.length]));

const postgres = kind === 'postgres' ? await startPostgres() : null;
const database = postgres?.url ?? join(scratchFolder(), 'games.db');
const everStarted: Spawned[] = [];
async function start(): Promise<Spawned> {
  const server = await probed(COMMAND, '--port', '0', '--database', database, ...UNLIMITED);
  everStarted.push(server);
  return server;
}
const servers = postgres ? [start(), start()] : [start()];
let nextServer = 0;
const site: Site = {
  anyServer: async () => (await must(servers[nextServer++ % servers.length])).url,
  counts: { moves: 0, repeated: 0, stale: 0, crossed: 0, retried: 0 },
};

function expectedMoves(): number {
  const lengths = MIX.map(({ game, ...setup }, index) => {
    const engine = engineOf(game);
    return [...autoplay(engine, engine.createGame({ ...setup, seed: `${index}` }), { seed: `${index}` })].length;
  });
  return setups.reduce((sum, _setup, index) => sum + must(lengths[index % MIX.length]), 0);
}

const done = { kills: 0, restarts: 0 };
let isPlaying = true;

async function causeFaults(moves: number): Promise<void> {
  while (done.kills < kills) {
    while (isPlaying && site.counts.moves < (SPREAD * moves * (done.kills + 1)) / kills) await sleep(20);
    if (!isPlaying) return;
    const place = done.kills++ % servers.length;
    servers[place] = must(servers[place]).then(kill).then(start);
    await servers[place];
    if (!postgres || done.restarts >= Math.round((restarts * done.kills) / kills)) continue;
    await postgres.restart();
    done.restarts++;
  }
}

/** What is wrong with each game, by its stored record. */
async function faultsIn(games: readonly Invitation[], accounts: readonly Account[]): Promise<readonly string[]> {
  const store = await (postgres ? postgresStore : sqliteStore)(database);
  const host = createHost({ engines, store });
  const faults: string[] = [];
  for (const [index, { id }] of games.entries()) {
    const { moves, watched } = must(accounts[index]);
    const match = importMatch(engineOf(must(setups[index]).game), await host.record(id));
    const playedBy = (seat: string): unknown => match.actions().filter(({ player }) => player === seat);
    if (!match.state.outcome) faults.push(`${id} has not ended`);
    if (auditMatch(match)) faults.push(`${id} does not replay`);
    if (Object.entries(moves).some(([seat, acknowledged]) => !sameJson(acknowledged, playedBy(seat)))) {
      faults.push(`${id} has other moves than were acknowledged`);
    }
    const seen = match.log(null).map(({ event }) => event);
    if (watched && !sameJson(seen, watched)) faults.push(`${id} has another log than its spectator was sent`);
  }
  await store.close();
  return faults;
}

const games: Invitation[] = [];
for (const setup of setups)
  games.push((await ask<Invitation>(await site.anyServer(), 'POST', '/api/games', '', setup)).body);
const faulting = causeFaults(expectedMoves());
const began = performance.now();
const progress = setInterval(() => console.error(JSON.stringify({ ...site.counts, ...done })), 30_000);
const accounts = await Promise.all(games.map((game, index) => playGame(site, game, index % WATCH_ONE_IN === 0)));
const seconds = Math.round((performance.now() - began) / 1000);
isPlaying = false;
clearInterval(progress);
await faulting;
for (const server of servers) await kill(await server);

const tokens = games.flatMap(({ seats, spectator }) => [...Object.values(seats), spectator].map(({ token }) => token));
const printed = new Set(everStarted.flatMap((server) => server.output().split(/[^\w-]+/)));
const faults = [
  ...(await faultsIn(games, accounts)),
  ...(tokens.some((token) => printed.has(token)) ? ['a token was logged'] : []),
  ...(everStarted.some(({ child }) => child.signalCode !== 'SIGKILL') ? ['a server stopped by itself'] : []),
];
console.log({ store: kind, servers: servers.length, games: games.length, ...site.counts, ...done, seconds, faults });
process.exit(faults.length > 0 || done.kills < kills ? 1 : 0);
