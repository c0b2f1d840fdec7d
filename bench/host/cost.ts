// The server's processor time for a move: ours on SQLite, beside the release's boardgame.io server on each of its two stores.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Engine } from 'age-of-sail/core';
import { must } from 'age-of-sail/core/authoring';
import type { Look } from 'age-of-sail/core/host';
import { buildSync } from 'esbuild';
import { gameNamed } from '../../cli/games.js';
import type * as Example from '../../examples/online/client.js';
import type { Invitation } from '../../server/links.js';
import { ask, looksFrom, type Spawned } from '../../test/host/http.js';
import { unpackRelease } from '../release.js';
import { scratchFolder } from '../scratch.js';
import { COMMAND, kill, probed, UNLIMITED, usageOf } from './probe.js';

/**
 * Cost matters on a busy server, so several games go at once. Each makes some moves in each round: few, since a server that
 * has stood idle for ten seconds is slower for a while.
 */
const [GAMES, MOVES] = [10, 10];

/** Compiling is most of a new server's work, so each first plays for this many milliseconds of processor time. */
const WARM_UP = 12_000;

/** What is played. */
export interface Setup {
  readonly scenario: string;
  readonly turnLimit: number;
}

/** Makes the next move of a game, and says whether there was one. A move is one action, or a whole sealed run. */
type Mover = () => Promise<boolean>;

/** Bundles a program over the release's source. */
function released(name: string, source: string): string {
  const folder = unpackRelease('examples/online');
  const [entry, outfile] = [join(folder, `${name}.ts`), join(folder, `${name}.mjs`)];
  writeFileSync(entry, source);
  const packages = ['core', 'flying-colors', 'captains-sea', 'sovereign-seas', '1805-sea-of-glory'];
  const alias = Object.fromEntries([
    ['age-of-sail/core/online', `${folder}/packages/core/src/online/index.ts`],
    ...packages.flatMap((it) =>
      ['', '@'].map((at) => [`${at}age-of-sail/${it}`, `${folder}/packages/${it}/src/index.ts`]),
    ),
  ]);
  buildSync({
    entryPoints: [entry],
    outfile,
    alias,
    bundle: true,
    format: 'esm',
    platform: 'node',
    packages: 'external',
  });
  return outfile;
}

/**
 * The release's example server, with its games in a folder, or with `''` in memory. boardgame.io announces a move before
 * it has stored it, so a read waits for the write: a quick client's next move would else be refused, and be paid for twice.
 * Its sweep for expired files is off, since that stops the server when it meets a half-written one.
 */
const boardgameServer = (game: string, folder: string): string => `
  import { createRequire } from 'node:module';
  import { engine } from 'age-of-sail/${game}';
  import { host } from './examples/online/server.js';
  const files = createRequire(import.meta.url)('boardgame.io/server').FlatFile.prototype;
  const [{ setState, fetch }, writes] = [files, new Map()];
  files.setState = function (id, ...rest) { return writes.set(id, setState.call(this, id, ...rest)).get(id); };
  files.connect = function () { return this.games.init({ dir: this.dir, expiredInterval: false }); };
  files.fetch = async function (id, parts) { await writes.get(id); return fetch.call(this, id, parts); };
  process.env.FLATFILE_DIR = ${JSON.stringify(folder)};
  console.log('Serving on ' + (await host([engine], 0)).url);`;

/** Stops each of boardgame.io's clients, which would else keep calling a server that has gone. */
const stops: (() => void)[] = [];

/** A game on boardgame.io, with both seats and a spectator connected. */
async function onBoardgame(url: string, release: typeof Example & { engine: Engine }, setup: Setup): Promise<Mover> {
  const { engine, openMatch, connect, seenBy, nextMove } = release;
  const tickets = await openMatch(url, engine, setup);
  const clients = [...tickets, { matchID: must(tickets[0]).matchID }].map((ticket) => connect(url, engine, ticket));
  stops.push(...clients.map((client) => () => client.stop()));
  const allHave = (accepted: number): Promise<unknown> =>
    Promise.all(
      clients.map(async (client) => {
        let stop = (): void => {};
        await new Promise<void>((resolve) => {
          stop = client.subscribe(() => void ((seenBy(client)?.accepted ?? -1) >= accepted && resolve()));
          if ((seenBy(client)?.accepted ?? -1) >= accepted) resolve();
        });
        stop();
      }),
    );
  await allHave(0);
  clients[0]?.moves.start?.();
  let accepted = 1;
  await allHave(accepted);
  return async () => {
    const client = clients.find((it) => seenBy(it)?.legal.length);
    client?.moves.play?.(await nextMove(client, (view, legal) => engine.suggestAction(view, legal, accepted)));
    if (client) await allHave(++accepted);
    return client !== undefined;
  };
}

/** The same on our server. Each pick of a sealed run is a request, as each is a preview there. */
async function onHost(url: string, engine: Engine, setup: Setup): Promise<Mover> {
  const { id, seats, spectator } = (
    await ask<Invitation>(url, 'POST', '/api/games', '', { game: engine.game, ...setup })
  ).body;
  const path = `/api/games/${id}`;
  let hear = (): void => {};
  const doors = [...Object.values(seats), spectator].map(({ token }) => ({ token, look: null as Look | null }));
  for (const door of doors) {
    const follow = async (): Promise<void> => {
      for await (const look of looksFrom(url, `${path}/events`, door.token)) {
        if (look.version > (door.look?.version ?? 0)) door.look = look;
        hear();
      }
    };
    follow().catch(() => {});
  }
  let requests = 0;
  return async () => {
    const isDue = ({ look }: (typeof doors)[number]): boolean => !!(look?.legal.length || look?.view.outcome);
    while (!doors.some(isDue)) {
      await new Promise<void>((resolve) => {
        hear = resolve;
      });
    }
    const door = must(doors.find(isDue));
    let look = must(door.look);
    if (look.view.outcome) return false;
    do {
      const request = {
        requestId: `${requests++}`,
        version: look.version,
        actions: [engine.suggestAction(look.view, look.legal, requests)],
      };
      const { status, body } = await ask(url, 'POST', `${path}/actions`, door.token, request);
      // A stream can lag, and then the move is chosen again.
      look = status === 200 ? body : (await ask(url, 'GET', `${path}?since=${look.cursor}`, door.token)).body;
    } while (look.legal.length > 0 && look.view.picks.length > 0);
    door.look = look;
    return true;
  };
}

/** What some moves cost a server. */
interface Spent {
  readonly milliseconds: number;
  readonly moves: number;
}

/** Starts some games. Each call of what it gives is a round, in which every game that is not over makes some moves. */
async function roundsOn(server: Spawned, newGame: () => Promise<Mover>): Promise<() => Promise<Spent>> {
  const movers: Mover[] = [];
  while (movers.length < GAMES) movers.push(await newGame());
  return async () => {
    const before = await usageOf(server);
    let moves = 0;
    const play = async (move: Mover): Promise<void> => {
      for (let own = 0; own < MOVES && (await move()); own++) moves++;
    };
    await Promise.all(movers.map(play));
    return { milliseconds: (await usageOf(server)).milliseconds - before.milliseconds, moves };
  };
}

/** The server that has worked least goes next, so that all are ready together. */
async function warmUp(starts: readonly (() => ReturnType<typeof roundsOn>)[]): Promise<void> {
  const sides = await Promise.all(starts.map(async (start) => ({ start, round: await start(), spent: 0 })));
  for (let side = must(sides[0]); side.spent < WARM_UP; side = must(sides.sort((a, b) => a.spent - b.spent)[0])) {
    const { milliseconds, moves } = await side.round();
    side.spent += milliseconds;
    if (moves === 0) side.round = await side.start();
  }
}

/** Milliseconds for a move: on our server, and on boardgame.io's with its games on disk and in memory. */
export type Costs = Readonly<Record<'host' | 'onDisk' | 'inMemory', number>>;

/** Each server plays whole games, since a sealed run costs many times what one action does. */
export async function costOf(game: string, setup: Setup): Promise<Costs> {
  const { engine } = await gameNamed(game).load();
  const clients = released(
    `${game}-client`,
    `export * from './examples/online/client.js'; export { engine } from 'age-of-sail/${game}';`,
  );
  const release = await import(pathToFileURL(clients).href);
  const ours = await probed(COMMAND, '--port', '0', '--database', join(scratchFolder(), 'games.db'), ...UNLIMITED);
  const theirs = [
    await probed(released(`${game}-on-disk`, boardgameServer(game, scratchFolder()))),
    await probed(released(`${game}-in-memory`, boardgameServer(game, ''))),
  ];
  const starts = [
    () => roundsOn(ours, () => onHost(ours.url, engine, setup)),
    ...theirs.map((server) => () => roundsOn(server, () => onBoardgame(server.url, release, setup))),
  ];
  await warmUp(starts);
  const sides = await Promise.all(
    starts.map(async (start) => ({ round: await start(), milliseconds: 0, moves: 0, isOver: false })),
  );
  while (!sides.every(({ isOver }) => isOver)) {
    for (const side of sides.filter(({ isOver }) => !isOver)) {
      const { milliseconds, moves } = await side.round();
      side.milliseconds += milliseconds;
      side.moves += moves;
      side.isOver = moves === 0;
    }
  }
  for (const stop of stops.splice(0)) stop();
  await Promise.all([ours, ...theirs].map(kill));
  const [host = 0, onDisk = 0, inMemory = 0] = sides.map(({ milliseconds, moves }) => milliseconds / moves);
  return { host, onDisk, inMemory };
}
