import { protectServer, toBoardgame } from 'age-of-sail/core/online';
import { build } from 'esbuild';
import { describe, expect, onTestFinished, test } from 'vitest';
import { openMatch, seenBy } from './client.js';
import {
  answerTo,
  boardgame,
  engine,
  memoryStore,
  moveFor,
  post,
  remote,
  serve,
  setupData,
  started,
  tap,
  until,
} from './testing.js';

const { game } = engine;
const created = async (url) => JSON.parse((await post(url, `${game}/create`, { setupData })).text).matchID;
const deep = `${'['.repeat(6000)}${']'.repeat(6000)}`;

test('a player who leaves and keeps his socket becomes a spectator', async () => {
  const { url } = await serve();
  const { matchID, tickets, all } = await started(url);
  const run = await moveFor(all[0]);
  await post(url, `${game}/${matchID}/leave`, tickets[0]);
  await until(() => seenBy(all[0]).view.player === null);
  all[0].wire.length = 0;
  const { text } = await post(url, `${game}/${matchID}/join`, { playerID: '0', playerName: 'Player 0' });
  const successor = tap(url, { matchID, playerID: '0', credentials: JSON.parse(text).playerCredentials });
  await until(() => seenBy(successor));
  expect(await answerTo(all[0], 'concede')).toBe('NOT_YOUR_SEAT');
  expect(await answerTo(successor, 'play', run)).toBeNull();
  await until(() => seenBy(all[0]).accepted === 2 && seenBy(all[2]).accepted === 2);
  expect(seenBy(successor).view.picks).toEqual(run);
  expect(seenBy(all[0])).toEqual(seenBy(all[2]));
  expect(JSON.stringify(all[0].wire)).not.toContain(JSON.stringify(run[0]));
});

test('so does one whose seat changed hands on another server', async () => {
  const store = memoryStore();
  const [here, there] = [await serve({ db: remote(store) }), await serve({ db: remote(store) })];
  const { matchID, tickets, all } = await started(here.url);
  await post(there.url, `${game}/${matchID}/leave`, tickets[0]);
  await post(there.url, `${game}/${matchID}/join`, { playerID: '0', playerName: 'Player 0' });
  await answerTo(all[1], 'play', await moveFor(all[1]));
  await until(() => seenBy(all[0]).accepted === 2);
  expect(seenBy(all[0])).toMatchObject({ view: { player: null }, legal: [] });
});

test('of several who join at once, each seat goes to one, who keeps it', async () => {
  const store = memoryStore();
  const { url } = await serve({ db: remote(store) });
  const matchID = await created(url);
  const answers = await Promise.all(
    ['a', 'b', 'c'].map((playerName) => post(url, `${game}/${matchID}/join`, { playerName })),
  );
  const given = answers.flatMap(({ status, text }) => (status === 200 ? JSON.parse(text).playerCredentials : []));
  const { players } = store.fetch(matchID, { metadata: true }).metadata;
  expect(given.sort()).toEqual([players[0].credentials, players[1].credentials].sort());
});

test('the lobby knows who is connected, and how the game ended', async () => {
  const { url } = await serve();
  const { matchID, all } = await started(url);
  const listed = async () => (await fetch(`${url}/games/${game}/${matchID}`)).json();
  await answerTo(all[1], 'concede');
  all[1].stop();
  await until(() => all[2].matchData[1].isConnected === false);
  expect(await listed()).toMatchObject({
    players: [{ isConnected: true }, { isConnected: false }],
    gameover: { winner: engine.scenarios[0].players[0] },
  });
});

test('playAgain makes a match of two seats only', async () => {
  const { url, server } = await serve();
  const [ticket] = await openMatch(url, engine, setupData);
  const again = (numPlayers) => post(url, `${game}/${ticket.matchID}/playAgain`, { ...ticket, numPlayers });
  for (const seats of [1, 3, 200_000, -1]) {
    expect(await again(seats)).toEqual({ status: 400, text: 'numPlayers: must be 2' });
  }
  const [first, second] = await Promise.all([again(2), again()]);
  expect([first.status, second, server.db.listMatches().length]).toEqual([200, first, 2]);
});

test.each([
  [404, 'a seat named __proto__', `${game}/ID/join`, { playerID: '__proto__', playerName: 'x', data: 'x' }],
  [404, 'a seat in a list', `${game}/ID/join`, { playerID: ['0'], playerName: 'x' }],
  [404, "another game's path", 'chess/ID/join', { playerID: '0', playerName: 'x'.repeat(900_000) }],
  [400, 'a name that is not text', `${game}/ID/join`, { playerName: { toString: 1 } }],
  [400, 'a long name', `${game}/ID/JOIN/`, { playerName: 'x'.repeat(201) }],
  [413, 'large data', `${game}/ID/join`, { playerName: 'x', data: 'x'.repeat(900_000) }],
  [413, 'deep data', `${game}/ID/join`, `{"playerName":"x","data":${deep}}`],
  [403, 'a name for an empty seat', `${game}/ID/update`, { playerID: '0', newName: 'x' }],
  [403, 'leaving an empty seat', `${game}/ID/leave`, { playerID: 0 }],
  [403, 'playAgain from an empty seat', `${game}/ID/playAgain`, { playerID: '0' }],
  [413, 'a padded set-up', `${game}/create`, { setupData: { ...setupData, padding: 'x'.repeat(900_000) } }],
  [413, 'a deep set-up', `${game}/create`, `{"setupData":{"scenario":"${setupData.scenario}","x":${deep}}}`],
  [400, 'a list for a body', `${game}/create`, []],
])('the lobby answers %i to %s, and stores nothing', async (status, _name, path, body) => {
  const { url } = await serve();
  const matchID = await created(url);
  const listing = async () => (await fetch(`${url}/games/${game}`)).text();
  const before = await listing();
  expect((await post(url, path.replace('ID', matchID), body)).status).toBe(status);
  expect([await listing(), {}.name, {}.credentials]).toEqual([before, undefined, undefined]);
});

test('one address can create 1,000 matches an hour, and refused set-ups do not count', async () => {
  const { url, server } = await serve();
  expect((await post(url, `${game}/create`, { setupData: { scenario: 'atlantis' } })).status).toBe(400);
  for (let made = 0; made < 1000; made++) await created(url);
  expect((await post(url, `${game}/create`, { setupData })).status).toBe(429);
  expect(server.db.listMatches()).toHaveLength(1000);
});

test('the checks hold for a lobby on a port of its own', async () => {
  const games = [toBoardgame(engine, { newSeed: () => 'seed' })];
  const server = boardgame.Server({ games, origins: [] });
  protectServer(server, games);
  const loopback = { port: 0, host: '127.0.0.1' };
  const running = await server.run({ port: loopback, lobbyConfig: { apiPort: loopback } });
  onTestFinished(() => server.kill(running));
  const url = `http://127.0.0.1:${running.apiServer.address().port}`;
  expect((await post(url, `${game}/${await created(url)}/leave`, { playerID: '0' })).status).toBe(403);
  expect(() => protectServer(server, games)).toThrow('before server.run');
});

describe('a server without protectServer', () => {
  async function unprotected(db) {
    const games = [toBoardgame(engine, { newSeed: () => 'seed' })];
    const server = boardgame.Server({ games, db, origins: [] });
    const running = await server.run({ port: { port: 0, host: '127.0.0.1' } });
    onTestFinished(() => server.kill(running));
    return `http://127.0.0.1:${running.appServer.address().port}`;
  }

  test('creates no match, and says why', async () => {
    expect(await post(await unprotected(), `${game}/create`, { setupData })).toEqual({
      status: 400,
      text: expect.stringContaining('must call protectServer'),
    });
  });

  test('plays no match that it finds in its store, and says why', async () => {
    const db = memoryStore();
    const [ticket] = await openMatch((await serve({ db })).url, engine, setupData);
    const client = tap(await unprotected(db), ticket);
    await until(() => seenBy(client));
    for (const move of ['start', 'concede']) expect(await answerTo(client, move)).toBe('UNPROTECTED_SERVER');
    expect(seenBy(client).view).toBeNull();
  });
});

test("a client's browser bundle has nothing of the server's", async () => {
  const { metafile } = await build({
    entryPoints: ['packages/core/src/online/index.ts'],
    bundle: true,
    format: 'esm',
    platform: 'browser',
    metafile: true,
    write: false,
  });
  expect(Object.keys(metafile.inputs).filter((path) => /socket\.io|boardgame\.io/.test(path))).toEqual([]);
});
