import { engine } from 'age-of-sail/captains-sea';
import { previewMove } from 'age-of-sail/core/online';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { connect, nextMove, openMatch, seenBy } from './client.js';
import { host } from './server.js';

const SEED = 'the-secret-seed';
const setupData = { scenario: engine.scenarios[0].id, turnLimit: 3 };
const clients = [];
let server;

beforeAll(async () => {
  server = await host([engine], 0, () => SEED);
});
afterAll(async () => {
  for (const client of clients) if (client.transport.socket) client.stop();
  await server.close();
});

const until = (condition) => vi.waitUntil(condition, { timeout: 60_000, interval: 2 });
const computer = (view, legal) => engine.suggestAction(view, legal, 'online');

/** A client, with every message that reaches its socket. */
function tapped(ticket) {
  const client = connect(server.url, engine, ticket);
  client.wire = [];
  client.transport.socket.onAny((...message) => client.wire.push(message));
  clients.push(client);
  return client;
}

async function started() {
  const tickets = await openMatch(server.url, engine, setupData);
  const all = [...tickets, { matchID: tickets[0].matchID }].map(tapped);
  await until(() => all.every(seenBy));
  all[0].moves.start();
  await until(() => all.every((client) => seenBy(client).view));
  return { tickets, all };
}

test('two players and a spectator play a game, and the wire carries no secret', async () => {
  const { tickets, all } = await started();
  // The test keeps its own copy of the game, to know what each onlooker may have been told.
  let state = engine.createGame({ ...setupData, seed: SEED });
  const onlookers = [...state.players, null];
  const lawful = onlookers.map(() => new Set(['null']));
  const allow = (now) =>
    onlookers.forEach((seat, index) => void lawful[index].add(JSON.stringify(engine.viewFor(now, seat))));
  let accepted = 1;
  let crossed = 0;
  allow(state);
  while (!state.outcome) {
    const movers = all.filter((client) => seenBy(client).legal.length > 0);
    const moves = await Promise.all(movers.map((client) => nextMove(client, computer)));
    for (const [index, client] of movers.entries()) client.moves.play(moves[index]);
    const before = state;
    for (const order of [moves.toReversed(), moves]) {
      state = before;
      for (const move of order) allow((state = engine.applyActions(state, move)));
    }
    accepted += moves.length;
    await until(() => all.every((client) => seenBy(client)?.accepted === accepted));
    if (movers.length === 2 && ++crossed === 2) {
      const gone = all[1];
      gone.stop();
      all[1] = tapped(tickets[1]);
      all[1].wire.push(...gone.wire);
      await until(() => seenBy(all[1]));
      expect(seenBy(all[1])).toEqual(seenBy(gone));
    }
  }
  expect(crossed).toBeGreaterThanOrEqual(2);

  for (const [index, client] of all.entries()) {
    expect(client.getState().ctx.gameover).toEqual(state.outcome);
    const text = JSON.stringify(client.wire);
    for (const secret of [SEED, '"agenda"', '"trail"', state.dice.key]) expect(text).not.toContain(secret);
    for (const [type, , body, log] of client.wire.filter(([type]) => type !== 'matchData')) {
      const { G } = type === 'sync' ? body.state : body;
      expect(Object.keys(G).sort()).toEqual(['accepted', 'legal', 'refusal', 'view']);
      expect(lawful[index]).toContain(JSON.stringify(G.view));
      expect(G.legal.filter(({ player }) => player !== onlookers[index])).toEqual([]);
      if (type === 'sync')
        expect(body.initialState.G).toEqual({ setup: setupData, save: null, clients: {}, outcome: null });
      for (const { action } of type === 'sync' ? body.log : log) {
        if (action.type === 'MAKE_MOVE' && action.payload.playerID !== `${index}`)
          expect(action.payload.args).toBeNull();
      }
    }
  }
  // A run of picks was one move, so the log cannot count them.
  expect(all[2].log.filter(({ action }) => action.type === 'MAKE_MOVE')).toHaveLength(accepted);
});

describe('a move that is not allowed', () => {
  const refusalOf = async (client, actions) => {
    const before = client.getState()._stateID;
    client.moves.play(actions);
    await until(() => client.getState()._stateID > before);
    return seenBy(client).refusal;
  };

  test('is refused with its reason, which only the sender learns', async () => {
    const { all } = await started();
    const run = await nextMove(all[0], computer);
    expect(await refusalOf(all[0], await nextMove(all[1], computer))).toMatchObject({ code: 'NOT_YOUR_SEAT' });
    expect(await refusalOf(all[0], [{ ...run[0], type: 'mutiny' }])).toMatchObject({
      code: 'UNKNOWN_ACTION',
      message: expect.stringContaining('mutiny'),
    });
    expect(await refusalOf(all[0], 'junk')).toMatchObject({ code: 'MALFORMED_ACTION' });
    expect(await refusalOf(all[0], run.slice(0, -1))).toMatchObject({ code: 'UNFINISHED_RUN' });
    expect(await refusalOf(all[0], [...run, ...run])).toMatchObject({ code: 'ONE_MOVE_AT_A_TIME' });
    expect(all.slice(1).map((client) => seenBy(client).refusal)).toEqual([null, null]);
    expect(await refusalOf(all[0], run)).toBeNull();
    expect(seenBy(all[0]).accepted).toBe(2);
  });

  test("is dropped if it is in the other seat's name, or is not one of the game's moves", async () => {
    const { tickets, all } = await started();
    const { matchID, credentials } = tickets[0];
    const send = (type, payload) =>
      all[0].transport.socket.emit('update', { type, payload: { args: [], credentials, ...payload } }, 1, matchID, '0');
    send('MAKE_MOVE', { type: 'concede', playerID: '1' });
    send('GAME_EVENT', { type: 'endGame', playerID: '0' });
    const borrowed = { matchID, playerID: '1', credentials, transport: all[0].transport };
    expect(await previewMove(borrowed, await nextMove(all[1], computer))).toMatchObject({
      refusal: { code: 'NOT_YOUR_SEAT' },
    });
    all[0].moves.concede();
    await until(() => all[2].getState().ctx.gameover);
    expect(all[2].getState().ctx.gameover.winner).toBe(engine.scenarios[0].players[1]);
  });
});

test('the lobby refuses a bad set-up with the reason', async () => {
  await expect(openMatch(server.url, engine, { scenario: 'atlantis' })).rejects.toMatchObject({
    details: expect.stringContaining('"atlantis" is not a scenario'),
  });
});
