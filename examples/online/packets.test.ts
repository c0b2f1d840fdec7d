// Whatever a socket is sent, the server stays up, stores no more, and shows nobody another's secrets.
import { once } from 'node:events';
import { createConnection } from 'node:net';
import { previewMove } from 'age-of-sail/core/online';
import { engine as flyingColors } from 'age-of-sail/flying-colors';
import fc from 'fast-check';
import { io } from 'socket.io-client';
import { expect, onTestFinished, test, vi } from 'vitest';
import { nextMove, openMatch, seenBy } from './client.js';
import { answerTo, engine, moveFor, serve, setupData, started, tap, until } from './testing.js';

const stored = ({ db }, matchID) => JSON.stringify(db.fetch(matchID, { state: true, log: true }));
const nested = (depth) => `${'['.repeat(depth)}${']'.repeat(depth)}`;
const update = ({ matchID, playerID, credentials }, args, stateID = 1) => [
  'update',
  { type: 'MAKE_MOVE', payload: { type: 'play', args, playerID, credentials } },
  stateID,
  matchID,
  playerID,
];
/** Sends text as it is, since the client's own encoder cannot write some of it. */
const sendText = ({ socket }, text) => socket.io.engine.write(`2/${engine.game},${text}`);
/** Packets are taken in order, so once this is answered all earlier ones have been. */
const flushed = (client) => previewMove({ matchID: 'none', playerID: '0', transport: client }, []);

test('no junk on any event stops the server, is stored, or reaches another client', async () => {
  const { url, server, errors } = await serve();
  const { matchID, tickets, all } = await started(url);
  const sender = tap(url, { matchID });
  await until(() => seenBy(sender));
  const before = [stored(server, matchID), all[1].wire.length];
  const { credentials } = tickets[0];
  const junk = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.constantFrom(matchID, '0', '1', '__proto__', { toString: 1 }, { sender: '1' }, new Uint8Array(3)),
    fc.constantFrom('GAME_EVENT', 'UNDO', 'PLUGIN', 'RESET').map((type) => ({ type, payload: { credentials } })),
  );
  const event = fc.constantFrom('sync', 'update', 'chat', 'preview', 'error', 'patch', 'constructor', 7);
  const packets = fc.sample(fc.tuple(event, fc.array(junk, { maxLength: 5 })), { seed: 1805, numRuns: 600 });
  for (const [name, args] of packets) sender.socket.emit(name, ...args);
  sender.socket.emit('chat', {}, { sender: '0' });
  await flushed(sender);
  expect([stored(server, matchID), all[1].wire.length]).toEqual(before);
  expect([server.db.listMatches(), errors]).toEqual([[matchID], []]);
  expect(JSON.stringify(sender.wire)).not.toMatch(/"legal":\[\{/);
  expect(await answerTo(all[0], 'play', await moveFor(all[0]))).toBeNull();
});

test.each([
  ['nested 6,000 deep', `[${nested(6000)}]`],
  ['of 300,000 arguments', JSON.stringify(Array(300_000).fill(0))],
  ['of 0.9 MB', JSON.stringify([[{ type: 'x'.repeat(900_000) }]])],
])('a move %s is refused, and leaves nothing in the store', async (_name, args) => {
  const { url, server } = await serve();
  const { matchID, tickets, all } = await started(url);
  const before = stored(server, matchID);
  sendText(all[0], JSON.stringify(update(tickets[0], 'ARGS')).replace('"ARGS"', args));
  await until(() => seenBy(all[0]).refusal);
  expect(seenBy(all[0]).refusal.code).toBe('MALFORMED_ACTION');
  expect(stored(server, matchID)).toBe(before);
});

test('an accepted move is stored without whatever else came with it', async () => {
  const { url, server } = await serve();
  const { matchID, tickets, all } = await started(url);
  const packet = update(tickets[0], [await moveFor(all[0]), 'stowaway']);
  packet[1].extra = packet[1].payload.extra = 'stowaway';
  all[0].socket.emit(...packet);
  await until(() => seenBy(all[2]).accepted === 2);
  await answerTo(all[0], 'start', 'stowaway');
  await answerTo(all[0], 'concede', 'stowaway');
  expect(stored(server, matchID)).not.toMatch(new RegExp(`stowaway|${tickets[0].credentials}`));
  expect(await answerTo(all[1], 'concede')).toBe('GAME_OVER');
});

test('packets that the parser refuses, on any namespace, cost only that connection', async () => {
  const { url } = await serve();
  const { all } = await started(url);
  const many = JSON.stringify(['chat', ...Array(300_000).fill(0)]);
  for (const path of ['/', `/${engine.game}`]) {
    for (const [type, body] of [
      ['2', many],
      ['2', '[{"toString":"foo"}]'],
      ['2', '["disconnect"]'],
      ['51-', '["chat",{"_placeholder":true,"num":"splice"}]'],
      ['9', ''],
    ]) {
      const socket = io(url + path, { forceNew: true, reconnection: false, transports: ['websocket'] });
      await new Promise((resolve) => socket.once('connect', resolve));
      socket.emit('error', 'mutiny');
      socket.io.engine.write(`${type}${path},${body}`);
      socket.io.engine.write(Buffer.from('attachment'));
      await until(() => !socket.connected);
    }
  }
  expect(await answerTo(all[0], 'play', await moveFor(all[0]))).toBeNull();
});

test('the sockets are served by socket.io 4, which outlives an upgrade that is broken off', async () => {
  const { url, server } = await serve();
  const { all } = await started(url);
  // The handshake of socket.io 3 has no `maxPayload`.
  expect(await (await fetch(`${url}/socket.io/?EIO=4&transport=polling`)).text()).toContain('"maxPayload":1000000');
  for (const path of ['/elsewhere', '/socket.io/?EIO=4&transport=websocket&sid=none']) {
    const raw = createConnection(Number(new URL(url).port), '127.0.0.1').on('error', () => {});
    const upgrading = once(server.app.server, 'upgrade');
    raw.write(`GET ${path} HTTP/1.1\r\nHost: x\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\r\n`);
    await upgrading;
    raw.resetAndDestroy();
  }
  expect(await answerTo(all[0], 'play', await moveFor(all[0]))).toBeNull();
});

test('chat goes from a seat to everyone, unless it is forged, too large or too deep', async () => {
  const { url } = await serve();
  const { matchID, tickets, all } = await started(url);
  const { credentials } = tickets[0];
  all[0].socket.emit('chat', matchID, { id: 'a', sender: '1', payload: 'I strike' }, credentials);
  all[0].sendChatMessage('x'.repeat(30_000));
  sendText(all[0], `["chat","${matchID}",{"id":"b","sender":"0","payload":${nested(6000)}},"${credentials}"]`);
  all[0].sendChatMessage('Good luck');
  await until(() => all.every(({ chatMessages }) => chatMessages.length > 0));
  expect(all[2].chatMessages).toEqual([{ id: expect.any(String), sender: '0', payload: 'Good luck' }]);
});

test('nothing piles up for a client that writes and does not read, and it is told that it was too fast', async () => {
  const { url, server } = await serve();
  const { tickets, all } = await started(url);
  await until(() => all[0].socket.io.engine.transport.name === 'websocket');
  const atServer = server.app._io.of(engine.game).sockets.get(all[0].socket.id);
  let received = 0;
  atServer.onAny(() => received++);
  const { ws } = all[0].socket.io.engine.transport;
  ws.pause();
  for (let sent = 0; sent < 5000; sent++) all[0].socket.emit(...update(tickets[0], ['junk']));
  await until(() => received === 5000);
  expect(atServer.conn.writeBuffer.length).toBeLessThanOrEqual(1);
  expect(await answerTo(all[1], 'play', await moveFor(all[1]))).toBeNull();
  ws.resume();
  await until(() => seenBy(all[0]).refusal?.code === 'TOO_FAST');
  expect(all[0].wire.length).toBeLessThan(2500);
  expect(await answerTo(all[0], 'play', await moveFor(all[0]))).toBeNull();
});

test("a client that does not read socket.io's own answers is cut off", async () => {
  const { url, server } = await serve();
  const socket = io(url, { forceNew: true, reconnection: false, transports: ['websocket'] });
  onTestFinished(() => void socket.close());
  await new Promise((resolve) => socket.once('connect', resolve));
  const lost = new Promise((resolve) => server.app._io.sockets.sockets.get(socket.id).on('disconnect', resolve));
  const { ws } = socket.io.engine.transport;
  ws.pause();
  // Each asks for a namespace that does not exist, and the answer repeats its name.
  for (let sent = 0; sent < 60; sent++) ws.send(`40/${'x'.repeat(900_000)},`);
  expect(await lost).toBe('forced close');
  ws.terminate();
});

test('a move that is sent twice is played once', async () => {
  const { url } = await serve();
  const tickets = await openMatch(url, flyingColors, { scenario: 'cape-ortugal' });
  const all = tickets.map((ticket) => tap(url, ticket, flyingColors));
  await until(() => all.every(seenBy));
  await answerTo(all[0], 'start');
  const isAhead = ({ type }) => type === 'ahead';
  let mover;
  for (;;) {
    await until(() => seenBy(all[0]).accepted === seenBy(all[1]).accepted);
    mover = all.find((client) => seenBy(client).legal.length > 0);
    if (seenBy(mover).legal.some(isAhead)) break;
    await answerTo(mover, 'play', await nextMove(mover, (view, legal) => flyingColors.suggestAction(view, legal, 1)));
  }
  const { legal, accepted } = seenBy(mover);
  mover.moves.play([legal.find(isAhead)]);
  mover.moves.play([legal.find(isAhead)]);
  await until(() => seenBy(mover).refusal);
  expect(seenBy(mover)).toMatchObject({ accepted: accepted + 1, refusal: { code: 'STALE_MOVE' } });
});

test('both players may press start, and a concession is never stale', async () => {
  const { url } = await serve();
  const { tickets, all } = await started(url);
  expect([await answerTo(all[1], 'start'), seenBy(all[1]).accepted]).toEqual([null, 1]);
  const packet = update(tickets[1], [], 0);
  packet[1].payload.type = 'concede';
  all[1].socket.emit(...packet);
  await until(() => all[2].getState().ctx.gameover);
  expect(seenBy(all[2]).view.outcome.winner).toBe(engine.scenarios[0].players[0]);
});

test("another game on the server still plays, and is no way to a match's save", async () => {
  const other = { name: 'other', setup: () => ({ count: 0 }), moves: { add: ({ G }) => void G.count++ } };
  const { url } = await serve({ games: [other] });
  const { matchID } = await started(url);
  const socket = io(`${url}/other`, { forceNew: true });
  onTestFinished(() => void socket.close());
  const heard = vi.fn();
  socket.onAny(heard);
  socket.emit('chat', {}, {});
  socket.emit('sync', matchID, null);
  socket.emit('sync', 'its-own', '0');
  await until(() => heard.mock.calls.some(([event]) => event === 'matchData'));
  socket.emit('update', { type: 'MAKE_MOVE', payload: { type: 'add', args: [], playerID: '0' } }, 0, 'its-own', '0');
  await until(() => heard.mock.calls.some(([event, , state]) => event === 'update' && state.G.count === 1));
  expect(heard.mock.calls.map(([, id]) => id)).not.toContain(matchID);
});

test('nobody can listen to a seat before it has been joined, or without its credentials', async () => {
  const { url, server } = await serve();
  const [{ matchID }] = await openMatch(url, engine, setupData);
  const { metadata } = server.db.fetch(matchID, { metadata: true });
  const wrong = tap(url, { matchID, playerID: '0', credentials: 'guess' });
  await until(() => wrong.socket.connected);
  await flushed(wrong);
  server.db.setMetadata(matchID, { ...metadata, players: { 0: { id: 0 }, 1: { id: 1 } } });
  const early = tap(url, { matchID, playerID: '0' });
  await until(() => early.socket.connected);
  await flushed(early);
  expect([wrong.wire, early.wire]).toEqual([[], []]);
});
