// No seat can make the host's work for one request grow without end.
import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { DUEL, glance, hosted, move } from './support.js';

const MOST_CHANGES = 2000;
const SOME_ORDERS = [{ type: 'computer', kinds: ['cards'] }];

test('a seat has so many undos and changes of orders in a turn, and can always clear its orders', async () => {
  const { seats, playUntil } = await hosted(DUEL);
  const [seat, other] = seats;
  const othersLook = await other.look();
  await move(seat);
  await seat.undo();
  for (let count = 1; count < MOST_CHANGES; count++) await seat.setOrders(SOME_ORDERS);
  const refusal = { code: 'TOO_MANY_CHANGES', params: { most: MOST_CHANGES } };
  await expect(seat.setOrders(SOME_ORDERS)).rejects.toMatchObject(refusal);
  expect((await move(seat)).canUndo).toBe(false);
  await expect(seat.undo()).rejects.toMatchObject(refusal);
  expect((await seat.setOrders([])).orders).toEqual([]);
  await expect(seat.setOrders([])).rejects.toMatchObject(refusal);

  expect(await other.look()).toEqual(othersLook);
  expect((await other.setOrders(SOME_ORDERS)).orders).toEqual(SOME_ORDERS);
  await playUntil(({ view }) => view.turn === 2);
  expect((await seat.setOrders(SOME_ORDERS)).orders).toEqual(SOME_ORDERS);
});

test('other requests are served while orders play a game out', async () => {
  const { engine, host, players, seats } = await hosted(DUEL, { pause: setImmediate });
  const elsewhere = host.seat(await host.create(DUEL), players[0]);
  const everything = [{ type: 'computer', kinds: engine.decisionKinds }];
  await seats[0].setOrders(everything);
  const served = [];
  const [{ view }] = await Promise.all([
    seats[1].setOrders(everything).finally(() => served.push('long')),
    setImmediate()
      .then(() => glance(elsewhere))
      .finally(() => served.push('short')),
  ]);
  expect([view.outcome === null, served]).toEqual([false, ['short', 'long']]);
});
