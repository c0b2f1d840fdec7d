// The server is the one that the PG* variables name, which a URL with nothing in it leaves to them.
import { checkStore, createHost } from 'age-of-sail/core/host';
import { postgresStore } from 'age-of-sail/stores/postgres';
import pg from 'pg';
import { afterAll, expect, test, vi } from 'vitest';
import { DUEL, engines, glance, hosted, move } from '../host/support.js';

const [one, other] = await Promise.all([1, 2].map(() => postgresStore('postgres://?application_name=store')));
afterAll(() => Promise.all([one.close(), other.close()]));
const until = (isSo) => vi.waitUntil(isSo, { timeout: 60_000 });

test('two connections pass the store suite', async () => {
  expect(await checkStore(one, other)).toHaveLength(7);
});

test('two hosts play one game, with crossing picks and pushes', async () => {
  const { id, players, seats, spectator } = await hosted(DUEL, { store: one });
  const second = createHost({ engines, store: other });
  const heard = [];
  const stop = second.seat(id, null).watch((look) => heard.push(look));
  const playOut = async (seat) => {
    while ((await glance(seat)).legal.length > 0) await move(seat);
  };
  while (!(await glance(spectator)).view.outcome)
    await Promise.all([seats[0], second.seat(id, players[1])].map(playOut));
  await until(() => heard.at(-1)?.view.outcome);
  stop();
  const eventsOf = ({ log }) => log.map(({ event }) => event);
  expect(heard.flatMap(eventsOf)).toEqual(eventsOf(await spectator.look()));
});

test('when its connections are cut, it makes new ones, and wakes its watchers in case they missed a write', async () => {
  let calls = 0;
  const stop = other.watch('cut', () => calls++);
  const owner = new pg.Client();
  await owner.connect();
  await owner.query("SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE application_name = 'store'");
  await owner.end();
  await until(() => calls === 1);
  await until(() => one.write('cut', { revision: 1, head: '1', entry: '1', isOpen: false }).catch(() => false));
  await until(() => calls === 2);
  stop();
});
