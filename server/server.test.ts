import { once } from 'node:events';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { importMatch, reportActions } from 'age-of-sail/core';
import { memoryStore } from 'age-of-sail/core/host';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { ask, looksFrom } from '../test/host/http.js';
import { BATTLE, choiceAt, DUEL, engines, kindOf, newId, SHORT, seedSecrets } from '../test/host/support.js';
import { LIMITS } from './limits.js';
import { lookSchemaOf, missingSchema, oddsSchemaOf, pastSchemaOf } from './openapi.js';
import { problemSchema } from './problems.js';
import { startServer } from './server.js';

const until = (isSo) => vi.waitUntil(isSo, { timeout: 60_000, interval: 1 });

async function served({ limits, ...settings } = {}) {
  seedSecrets();
  const [store, errors] = [memoryStore(), []];
  const report = (error) => errors.push(error);
  const server = await startServer(
    { engines, store, limits: { ...LIMITS, ...limits }, report, ...settings },
    0,
    '127.0.0.1',
  );
  onTestFinished(() => server.close());
  const call = (...given) => ask(server.url, ...given);
  async function create(game = DUEL) {
    const { id, seats, spectator } = (await call('POST', '/api/games', '', game)).body;
    const path = `/api/games/${id}`;
    const doors = [...Object.values(seats), spectator].map(({ token, url }) => ({
      token,
      url,
      look: async (since = 1e9) => (await call('GET', `${path}?since=${since}`, token)).body,
      get: (what) => call('GET', `${path}/${what}`, token),
      post: (what, body) => call(what === 'orders' ? 'PUT' : 'POST', `${path}/${what}`, token, body),
      async move(choose = choiceAt) {
        const look = await this.look();
        return (await this.post('actions', { requestId: newId(), version: look.version, actions: [choose(look)] }))
          .body;
      },
      listen(signal) {
        const heard = [];
        const ended = (async () => {
          for await (const look of looksFrom(server.url, `${path}/events`, token, signal)) heard.push(look);
        })().catch(() => {});
        return { heard, ended };
      },
    }));
    return { id, path, doors };
  }
  return { ...server, store, errors, call, create };
}

test.each(SHORT)('$game is played by link against the computer, and each look is as described', async (game) => {
  const { create } = await served();
  const engine = engines.find((it) => it.game === game.game);
  const [, computer] = engine.scenarios.find(({ id }) => id === game.scenario).players;
  const { doors } = await create({ ...game, turnLimit: 1, computer: [computer] });
  const [seat, spectator] = doors;
  await seat.post('orders', { requestId: 'orders', orders: engine.standingOrders.recommended });
  while ((await seat.move()).legal.length > 0);
  const looks = [await seat.look(0), await spectator.look(0)];
  expect([doors.length, looks[1].view.player, looks[1].view.outcome === null]).toEqual([2, null, false]);
  for (const look of looks) expect(lookSchemaOf(engine).safeParse(look).error).toBeUndefined();
});

test('a link has its inquiries, each as described, and a player has the record after the end', async () => {
  const { doors } = await (await served()).create({ ...BATTLE, computer: ['french'] });
  const [seat, spectator] = doors;
  const engine = engines.find(({ game }) => game === BATTLE.game);
  const first = await seat.look();
  let look = first;
  while (kindOf(look) !== 'sail') look = await seat.move();
  const bodyOf = async (schema, asking) => schema.parse((await asking).body);
  const { missing } = await bodyOf(missingSchema, seat.get('missing?type=endActivation&type=holdFire'));
  expect(missing.map(({ type }) => type)).toEqual(['endActivation']);
  expect((await bodyOf(missingSchema, seat.get('missing'))).missing.length).toBeGreaterThan(1);
  const { odds } = await bodyOf(oddsSchemaOf(engine), seat.post('odds', { action: look.legal[0] }));
  expect(odds.method).toBe('exact');
  expect(await bodyOf(pastSchemaOf(engine), seat.get(`views/${first.cursor}`))).toEqual({ view: first.view });
  expect((await spectator.get('views/1')).body.view.player).toBeNull();
  expect(await seat.get('record')).toMatchObject({ status: 403, body: { code: 'STILL_SECRET' } });
  await seat.post('concession', { requestId: newId() });
  expect(importMatch(engine, JSON.stringify((await seat.get('record')).body)).state.outcome.winner).toBe('french');
  expect((await spectator.get('record')).status).toBe(403);
});

test('a link opens only its own seat of its own game, and its token is not stored', async () => {
  const { call, create, store, url } = await served();
  const [{ id, path, doors }, other] = [await create(), await create()];
  expect(await Promise.all(doors.map(async (door) => (await door.look()).view.player))).toEqual([
    'american',
    'british',
    null,
  ]);
  expect(doors[0].url).toBe(`${url}/#play/${id}/${doors[0].token}`);
  const { head } = await store.read(id);
  expect(doors.filter(({ token }) => head.includes(token))).toEqual([]);
  for (const token of ['', 'guess', other.doors[0].token, JSON.parse(head).labels.first]) {
    expect(await call('GET', path, token)).toMatchObject({ status: 401, body: { code: 'BAD_LINK' } });
  }
});

test('on twin games, all that is sent to the other seat and to a spectator is identical', async () => {
  const wires = [];
  for (const isFussy of [false, true]) {
    const { doors } = await (await served()).create({ ...DUEL, turnLimit: 2 });
    const [seat, ...others] = doors;
    const streams = others.map((door) => door.listen());
    const wire = [];
    for (let look = await seat.look(); !look.view.outcome; look = await seat.look()) {
      for (const [index, door] of others.entries()) {
        wire.push(await door.look());
        await until(() => streams[index].heard.at(-1)?.cursor === wire.at(-1).cursor);
      }
      if (look.legal.length === 0) wire.push(await others[0].move());
      else {
        if (isFussy && look.view.picks.length > 0) {
          await seat.post('undo', { requestId: newId(), version: look.version });
          await seat.post('orders', { requestId: newId(), orders: [] });
          await seat.move(() => look.view.picks.at(-1));
        }
        await seat.move();
      }
    }
    await until(() => streams.every(({ heard }) => heard.at(-1).view.outcome));
    wires.push(JSON.stringify([wire, streams.map(({ heard }) => heard)]));
  }
  expect([wires[1] === wires[0], wires[0].length > 100_000]).toEqual([true, true]);
});

describe('a bad request', () => {
  test('gets a 4xx with a code and a path, and changes nothing', async () => {
    const { call, create, store, errors } = await served();
    const { id, path, doors } = await create();
    const { version, legal } = await doors[0].look();
    const good = { requestId: 'a', version, actions: [legal[0]] };
    const [{ token }] = doors;
    const cases = [
      [400, 'INVALID_DATA', 'setup', call('POST', '/api/games', '', '{')],
      [400, 'INVALID_DATA', 'setup', call('POST', '/api/games', '', { ...DUEL, seed: 'mine' })],
      [400, 'INVALID_DATA', 'setup', call('POST', '/api/games', '', { ...DUEL, labels: {} })],
      [400, 'INVALID_DATA', 'setup.game', call('POST', '/api/games', '', { ...DUEL, game: '__proto__' })],
      [400, 'INVALID_DATA', 'scenario', call('POST', '/api/games', '', { ...DUEL, scenario: { id: 1 } })],
      [
        422,
        'NO_PERSON',
        'setup.computer',
        call('POST', '/api/games', '', { ...DUEL, computer: ['american', 'british'] }),
      ],
      [400, 'INVALID_DATA', 'since', call('GET', `${path}?since=-1`, token)],
      [400, 'INVALID_DATA', 'since', call('GET', `${path}/events?since=x`, token)],
      [400, 'INVALID_DATA', 'cursor', doors[0].get('views/x')],
      [400, 'INVALID_DATA', 'cursor', doors[0].get('views/99')],
      [403, 'NOT_YOUR_SEAT', 'request', doors[1].post('odds', { action: legal[0] })],
      [401, 'BAD_LINK', 'headers', call('GET', '/api/games/%00%E0', token)],
      [404, 'NOT_FOUND', 'url', call('DELETE', path, token)],
      [400, 'INVALID_DATA', 'request', doors[0].post('actions', `${'['.repeat(6000)}${']'.repeat(6000)}`)],
      [400, 'INVALID_DATA', 'request.requestId', doors[0].post('actions', { ...good, requestId: undefined })],
      [400, 'INVALID_DATA', 'request.version', doors[0].post('undo', { requestId: 'a' })],
      [400, 'INVALID_DATA', 'request.orders[0]', doors[0].post('orders', { requestId: 'a', orders: [{}] })],
      [422, 'MALFORMED_ACTION', 'request.actions', doors[0].post('actions', { ...good, actions: [null] })],
      [422, 'CANNOT_UNDO', 'request', doors[0].post('undo', { requestId: 'a', version })],
      [409, 'STALE_MOVE', 'request.version', doors[0].post('actions', { ...good, version: 0 })],
      [403, 'NOT_YOUR_SEAT', 'request.actions', doors[1].post('actions', good)],
      [403, 'SPECTATOR', 'headers', doors[2].post('concession', { requestId: 'a' })],
      [413, 'TOO_LARGE', 'request', doors[0].post('actions', { ...good, requestId: 'x'.repeat(LIMITS.requestBytes) })],
    ];
    for (const [status, code, where, asking] of cases) {
      const answer = await asking;
      expect([answer.status, problemSchema.parse(answer.body)]).toMatchObject([
        status,
        { code, path: expect.stringContaining(where) },
      ]);
    }
    expect([(await store.read(id)).revision, await store.countOpen(), errors]).toEqual([1, 1, []]);
  });

  test.each([
    ['no HTTP', 'Good morning', 400, 'UNREADABLE'],
    ['a space in its address', 'GET /api/games/a b HTTP/1.1\r\nHost: a', 400, 'UNREADABLE'],
    ['no host', 'GET /health HTTP/1.1', 400, 'UNREADABLE'],
    ['huge cookies', `GET / HTTP/1.1\r\nHost: a\r\nCookie: ${'x'.repeat(20_000)}`, 431, 'HEADERS_TOO_LARGE'],
    ['a strange expectation', 'GET /nothing HTTP/1.1\r\nHost: a\r\nExpect: duty', 404, 'NOT_FOUND'],
  ])('with %s gets a code and a path too', async (_what, head, status, code) => {
    const { url } = await served();
    const socket = connect(Number(new URL(url).port), '127.0.0.1');
    socket.write(`${head}\r\nConnection: close\r\n\r\n`);
    const [headers, body] = (await text(socket)).split('\r\n\r\n');
    expect([headers.split(' ')[1], problemSchema.parse(JSON.parse(body)).code]).toEqual([`${status}`, code]);
  });

  test('that is a form, is cut short or has no proper host does not stop the server', async () => {
    const { url, call, errors } = await served();
    const form = await fetch(`${url}/api/games`, { method: 'POST', body: JSON.stringify(DUEL) });
    expect([form.status, (await form.json()).code]).toEqual([415, 'NOT_JSON']);
    const raw = (text) => connect(Number(new URL(url).port), '127.0.0.1').end(text);
    const [answer] = await once(raw('GET /health HTTP/1.1\r\nHost: a b\r\n\r\n'), 'data');
    expect(String(answer)).toMatch(/^HTTP\/1.1 400/);
    const head = 'POST /api/games HTTP/1.1\r\nHost: a\r\nContent-Type: application/json\r\n';
    for (const rest of ['Content-Length: 99\r\n\r\n{', 'Transfer-Encoding: chunked\r\n\r\n9\r\n{'])
      await once(raw(head + rest).resume(), 'close');
    expect([await call('GET', '/health'), errors]).toEqual([{ status: 200, body: { status: 'ok' } }, []]);
  });
});

describe('limits', () => {
  test('open games: one that ends makes room', async () => {
    const { call, create } = await served({ limits: { openGames: 2 } });
    const { doors } = await create();
    const answers = await Promise.all([1, 2, 3].map(() => call('POST', '/api/games', '', DUEL)));
    expect(answers.map(({ body }) => body.code).sort()).toEqual(['TOO_MANY_GAMES', 'TOO_MANY_GAMES', undefined]);
    await doors[0].post('concession', { requestId: 'a' });
    expect((await call('POST', '/api/games', '', DUEL)).status).toBe(201);
  });

  test.each([
    [true, [201, 429, 201]],
    [false, [201, 429, 429]],
  ])(
    'new games are counted by address, which a proxy gives only if there is one (%s)',
    async (behindProxy, expected) => {
      const { url } = await served({ limits: { newGames: 1 }, behindProxy });
      const statuses = [];
      for (const forwarded of ['forged, first', 'other, first', 'second']) {
        const headers = { 'content-type': 'application/json', 'x-forwarded-for': forwarded };
        const response = await fetch(`${url}/api/games`, { method: 'POST', headers, body: JSON.stringify(DUEL) });
        expect(response.headers.has('retry-after')).toBe(response.status === 429);
        statuses.push(response.status);
      }
      expect(statuses).toEqual(expected);
    },
  );

  test("one seat's requests take nothing from the other's allowance", async () => {
    const { doors } = await (await served({ limits: { requests: 3 } })).create();
    const codesOf = async (door) =>
      (await Promise.all([1, 2, 3, 4].map(() => door.look()))).map(({ code }) => code).sort();
    for (const door of doors) expect(await codesOf(door)).toEqual(['TOO_FAST', undefined, undefined, undefined]);
  });

  test("inquiries: past their allowance a seat can still move, and the other's is untouched", async () => {
    const { doors } = await (await served({ limits: { inquiries: 2 } })).create();
    for (const door of doors.slice(0, 2)) {
      const statuses = [];
      for (const what of ['missing', 'views/1', 'views/1']) statuses.push((await door.get(what)).status);
      expect([statuses, (await door.move()).view.picks.length]).toEqual([[200, 200, 429], 1]);
    }
  });

  test('event streams: one that closes makes room', async () => {
    const { url, call, create } = await served({ limits: { streamsEach: 1 } });
    const { path, doors } = await create();
    await fetch(`${url}${path}/events`, { method: 'HEAD', headers: { authorization: `Bearer ${doors[0].token}` } });
    const first = new AbortController();
    const { heard } = doors[0].listen(first.signal);
    await until(() => heard.length > 0);
    expect((await call('GET', `${path}/events`, doors[0].token)).body.code).toBe('TOO_MANY_STREAMS');
    first.abort();
    await until(async () => !(await looksFrom(url, `${path}/events`, doors[0].token).next()).done);
  });
});

test('a store that fails gives 503 and a failed health check, and its cause goes only to the log', async () => {
  const { call, create, store, errors } = await served();
  const { path, doors } = await create();
  vi.spyOn(store, 'read').mockRejectedValue(new Error('a secret cause'));
  const answers = [await call('GET', '/health'), await call('GET', path, doors[0].token)];
  expect(answers).toMatchObject([1, 2].map(() => ({ status: 503, body: { code: 'SERVER_ERROR' } })));
  expect([JSON.stringify(answers).includes('secret'), errors.length]).toEqual([false, 2]);
});

test('shutting down ends the streams, and finishes the move in hand', async () => {
  const { close, create, store } = await served();
  const { doors } = await create();
  const { heard, ended } = doors[2].listen();
  await until(() => heard.length > 0);
  const { write } = store;
  let closing;
  vi.spyOn(store, 'write').mockImplementation(async (...given) => {
    closing = close();
    await ended;
    return write(...given);
  });
  expect((await doors[0].move()).view.picks).toHaveLength(1);
  await closing;
});

test('the description has every route, and every reference in it leads somewhere', async () => {
  const { call } = await served();
  const { body: description } = await call('GET', '/openapi.json');
  const places = [...JSON.stringify(description).matchAll(/"\$ref":"#\/([^"]+)"/g)].map(([, place]) => place);
  expect(places.filter((place) => !place.split('/').reduce((part, key) => part?.[key], description))).toEqual([]);
  expect(JSON.stringify(description.components.schemas['Move.flying-colors'])).toContain('"const":"backSails"');
  const routes = Object.entries(description.paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => [method, path]),
  );
  for (const [method, path] of routes) expect((await call(method, path.replace('{id}', '0'))).status).not.toBe(404);
  expect(routes).toHaveLength(13);
});

test("a campaign's referee has a link of his own, sees no secret, and sends his whole report as one move", async () => {
  const { create } = await served();
  const setup = { game: 'sovereign-seas', scenario: 'seven-years-war', options: { battlesElsewhere: true } };
  const { doors } = await create({ ...setup, computer: ['europe'] });
  const [england, referee, spectator] = doors;
  for (let look = await england.look(); look.legal.length > 0; ) look = await england.move();
  const { view, version } = await referee.look();
  expect({ ...view, player: null, pending: [] }).toEqual({ ...(await spectator.look()).view, pending: [] });
  const { fleets } = view.orderOfBattle;
  const actions = reportActions(view, {
    ships: fleets.flatMap(({ ships }) => ships.map(({ id }) => ({ ship: id, fate: 'sunk' }))),
    admirals: fleets.flatMap(({ admirals }) => admirals.map(({ id }) => ({ admiral: id, fate: 'unhurt' }))),
    fleets: fleets.map(({ side }) => ({ side, ending: 'withdrew' })),
  });
  const { log } = (await referee.post('actions', { requestId: newId(), version, actions })).body;
  expect(log.filter(({ event }) => event.type === 'fleetReported')).toHaveLength(2);
});
