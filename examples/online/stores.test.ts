// Stores that are slow, fail, were filled by an earlier release, or are shared by two servers.
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { previewMove } from 'age-of-sail/core/online';
import { describe, expect, test } from 'vitest';
import { seenBy } from './client.js';
import {
  answerTo,
  boardgame,
  engine,
  memoryStore,
  moveFor,
  post,
  remote,
  SEED,
  serve,
  setupData,
  started,
  tap,
  until,
} from './testing.js';

const gameIn = (store, matchID) => engine.loadGame(store.fetch(matchID, { state: true }).state.G.save);
const afterMoves = (...moves) =>
  moves.reduce((state, move) => engine.applyActions(state, move), engine.createGame({ ...setupData, seed: SEED }));
const failing = (name) => (method) => (method === name ? Promise.reject(new Error('disk on fire')) : undefined);
const allAt = (all, accepted) => until(() => all.every((client) => seenBy(client)?.accepted === accepted));

async function onRemoteStore() {
  const store = memoryStore();
  const db = remote(store);
  const running = await serve({ db });
  return { store, db, ...running, ...(await started(running.url)) };
}

describe('with a slow store', () => {
  test('a preview sees the move that was sent just before it', async () => {
    const { all } = await onRemoteStore();
    const run = await moveFor(all[0]);
    all[0].moves.play(run);
    expect(await previewMove(all[0], run)).toMatchObject({ refusal: { code: 'WRONG_PLAYER' } });
  });

  test('a move is not shown until it is stored, so no preview of a whole game is refused', async () => {
    const { store, matchID, all } = await onRemoteStore();
    const shownEarly = [];
    all[2].subscribe(({ _stateID }) => {
      if (_stateID > store.fetch(matchID, { state: true }).state._stateID) shownEarly.push(_stateID);
    });
    for (let accepted = 2; !seenBy(all[2]).view.outcome; accepted++) {
      const mover = all.find((client) => seenBy(client).legal.length > 0);
      expect(await answerTo(mover, 'play', await moveFor(mover))).toBeNull();
      await allAt(all, accepted);
    }
    expect(shownEarly).toEqual([]);
  });

  test('a move made while disconnected is played, and its sender sees that, or why not', async () => {
    const { all } = await onRemoteStore();
    const run = await moveFor(all[0]);
    const offline = (move) => {
      all[0].socket.disconnect();
      all[0].moves.play(move);
      all[0].socket.connect();
    };
    offline(run.slice(0, -1));
    await until(() => seenBy(all[0]).refusal?.code === 'UNFINISHED_RUN');
    offline(run);
    await allAt(all, 2);
    expect(seenBy(all[0])).toMatchObject({ view: { picks: run }, refusal: null });
  });
});

describe('when the store fails', () => {
  test.each(['setState', 'fetch'])('in %s, the sender and the host are told, and nobody else', async (method) => {
    const { db, errors, all } = await onRemoteStore();
    const run = await moveFor(all[0]);
    db.hook = failing(method);
    expect(await answerTo(all[0], 'play', run)).toBe('SERVER_ERROR');
    expect(errors[0].message).toContain('disk on fire');
    expect(all.map((client) => seenBy(client).accepted)).toEqual([1, 1, 1]);
    db.hook = () => {};
    expect(await answerTo(all[0], 'play', run)).toBeNull();
  });

  test('after the write has landed, the move counts', async () => {
    const { store, db, all } = await onRemoteStore();
    db.hook = (method, ...args) => {
      if (method === 'setState') store.setState(...args);
      if (method !== 'fetch') throw new Error('connection lost');
    };
    expect(await answerTo(all[0], 'play', await moveFor(all[0]))).toBeNull();
    await allAt(all, 2);
  });

  test('in everything, clients may come, go, chat and ask, and are served once it is back', async () => {
    const { url, db, errors, matchID, tickets, all } = await onRemoteStore();
    db.hook = () => Promise.reject('not even an Error');
    all[1].stop();
    all[0].sendChatMessage('Ahoy');
    expect(await previewMove(all[0], [])).toMatchObject({ refusal: { code: 'SERVER_ERROR' } });
    expect((await post(url, `${engine.game}/${matchID}/leave`, tickets[1])).status).toBe(500);
    const back = tap(url, tickets[1]);
    await until(() => back.socket.connected);
    await previewMove(back, []);
    expect([seenBy(back), errors.length > 0]).toEqual([undefined, true]);
    db.hook = () => {};
    await until(() => seenBy(back));
    expect(await answerTo(back, 'play', await moveFor(back))).toBeNull();
  });

  test('by never answering, the match is not held up for ever', async () => {
    const { db, all } = await onRemoteStore();
    const run = await moveFor(all[0]);
    db.hook = (method) => method === 'setState' && new Promise(() => {});
    expect(await answerTo(all[0], 'play', run)).toBe('SERVER_ERROR');
    db.hook = () => {};
    expect(await answerTo(all[0], 'play', run)).toBeNull();
  });

  test('a save that no longer loads is reported and kept, and the players still see where they stood', async () => {
    const { url, store, errors, matchID, tickets, all } = await onRemoteStore();
    const { state } = store.fetch(matchID, { state: true });
    const damaged = { ...state, G: { ...state.G, save: state.G.save.slice(0, 500) } };
    store.setState(matchID, damaged);
    for (const move of ['play', 'concede']) expect(await answerTo(all[0], move, [])).toBe('SERVER_ERROR');
    const back = tap(url, tickets[1]);
    await until(() => seenBy(back));
    expect(seenBy(back)).toEqual(seenBy(all[1]));
    expect(errors[0].message).toContain('is not valid JSON');
    expect(store.fetch(matchID, { state: true }).state).toEqual(damaged);
  });
});

test('a match that release 0.1.0 stored in the middle of a sealed choice plays on', async () => {
  const fixture = readFileSync(new URL('fixtures/match-0.1.0.json.gz', import.meta.url));
  const { state, log, metadata, initialState } = JSON.parse(gunzipSync(fixture));
  const db = memoryStore();
  db.createMatch('old', { initialState, metadata });
  db.setState('old', state, log);
  const { url, errors } = await serve({ db });
  const all = ['0', '1'].map((id) => tap(url, { matchID: 'old', playerID: id, ...metadata.players[id] }));
  await allAt(all, 2);
  expect(all[0].log).toHaveLength(log.length);
  expect(seenBy(all[0]).view).toEqual(engine.viewFor(engine.loadGame(state.G.save), seenBy(all[0]).view.player));
  for (let accepted = 3; !all[0].getState().ctx.gameover; accepted++) {
    const mover = all.find((client) => seenBy(client).legal.length > 0);
    expect(await answerTo(mover, 'play', await moveFor(mover))).toBeNull();
    await allAt(all, accepted);
  }
  expect(errors).toEqual([]);
});

describe('two servers on one store', () => {
  async function twoServers() {
    const store = memoryStore();
    const links = [remote(store), remote(store)];
    const listeners = [];
    const pubSub = {
      publish: async (_channel, notice) => listeners.map((listener) => listener(JSON.parse(JSON.stringify(notice)))),
      subscribe: (_channel, listener) => listeners.push(listener),
    };
    const servers = [];
    for (const db of links) servers.push(await serve({ db, transport: new boardgame.SocketIO({ pubSub }) }));
    return { store, links, servers, ...(await started(servers[0].url, servers[1].url)) };
  }

  /** Holds a server's next write, so that it lands after the other's has been read back and shown. */
  function holdNextWrite(link) {
    const hold = {};
    link.hook = (method) => method === 'setState' && !hold.release && new Promise((go) => (hold.release = go));
    return hold;
  }

  test.each([1, 2, 3, 4, 5])('sealed runs that cross are both played (%i)', async () => {
    const { store, matchID, all } = await twoServers();
    const runs = [await moveFor(all[0]), await moveFor(all[1])];
    for (const [seat, run] of runs.entries()) all[seat].moves.play(run);
    await allAt(all, 3);
    expect(gameIn(store, matchID)).toEqual(afterMoves(...runs));
  });

  test('a run that a slow write has undone is played again, and the log has each move once', async () => {
    const { store, links, servers, matchID, all } = await twoServers();
    const runs = [await moveFor(all[0]), await moveFor(all[1])];
    const hold = holdNextWrite(links[1]);
    all[1].moves.play(runs[1]);
    await until(() => hold.release);
    expect(await answerTo(all[0], 'play', runs[0])).toBeNull();
    hold.release();
    await allAt(all, 3);
    expect(gameIn(store, matchID)).toEqual(afterMoves(...runs));
    const late = tap(servers[1].url, { matchID });
    await until(() => seenBy(late));
    for (const { log } of [late, ...all]) expect(log.map(({ _stateID }) => _stateID)).toEqual([0, 1, 2]);
  });

  test('a move that no longer fits is taken back openly, even if the servers cannot tell each other', async () => {
    const store = memoryStore();
    const links = [remote(store), remote(store)];
    const [here, there] = [await serve({ db: links[0] }), await serve({ db: links[1] })];
    const { tickets, all } = await started(here.url);
    const conceder = tap(there.url, tickets[1]);
    await until(() => seenBy(conceder));
    const hold = holdNextWrite(links[1]);
    conceder.moves.concede();
    await until(() => hold.release);
    expect(await answerTo(all[0], 'play', await moveFor(all[0]))).toBeNull();
    hold.release();
    await until(() => seenBy(all[0]).refusal);
    expect(seenBy(all[0])).toMatchObject({
      refusal: { code: 'MOVE_LOST' },
      view: { outcome: { rule: expect.any(String) } },
    });
    expect(here.errors[0].message).toContain('overwrote a move by player 0');
  });

  test('chat reaches the other server', async () => {
    const { all } = await twoServers();
    all[1].sendChatMessage('Ahoy');
    await until(() => all.every(({ chatMessages }) => chatMessages.length > 0));
    expect(all.map(({ chatMessages }) => chatMessages.length)).toEqual([1, 1, 1]);
  });
});
