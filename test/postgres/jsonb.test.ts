// A jsonb column keeps no key order of its own. The server is the one that the PG* variables name.
import { auditMatch, autoplay, createMatch, importMatch } from 'age-of-sail/core';
import pg from 'pg';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { GAMES } from '../../cli/games.js';
import { formatsOf, readArchive } from '../../scripts/fixtures.js';

const client = new pg.Client();
beforeAll(async () => {
  await client.connect();
  await client.query('create temporary table stored (id serial, body jsonb)');
});
afterAll(() => client.end());

async function throughJsonb(text) {
  const { rows } = await client.query('insert into stored (body) values ($1) returning id', [text]);
  const [{ body }] = (await client.query('select body::text from stored where id = $1', [rows[0].id])).rows;
  expect(JSON.stringify(JSON.parse(body))).not.toBe(JSON.stringify(JSON.parse(text)));
  return body;
}
const objectThroughJsonb = async (data) => JSON.parse(await throughJsonb(JSON.stringify(data)));

function playedOn(engine, start, count) {
  const steps = [];
  for (const { action, state } of autoplay(engine, start)) {
    if (steps.push([action, state.events, state.outcome]) >= count) return [steps, state];
  }
  return steps;
}

describe.each(Object.keys(GAMES))('%s', async (id) => {
  const { engine: standard } = await GAMES[id].load();
  const archives = formatsOf(id).map((format) => readArchive(id, format));
  const stored = (part) =>
    archives.flatMap((archive) =>
      Object.values(archive[part]).map(({ text, pack }) => ({
        text,
        engine: pack ? standard.createEngine(archive.packs[pack]) : standard,
      })),
    );
  const contents = (match) => [match.state, match.setup, match.actions(), match.state.players.map(match.log)];

  test('every stored save comes back the same, in its own format and in the present one, and plays on the same', async () => {
    for (const { text, engine } of stored('saves')) {
      const state = engine.loadGame(text);
      expect(engine.loadGame(await throughJsonb(text))).toStrictEqual(state);
      const again = engine.loadGame(await throughJsonb(engine.saveGame(state)));
      expect(playedOn(engine, again, 30)).toStrictEqual(playedOn(engine, state, 30));
    }
  });

  test('every stored record comes back the same, in its own format and in the present one', async () => {
    for (const { text, engine } of stored('records')) {
      const match = importMatch(engine, text);
      expect(contents(importMatch(engine, await throughJsonb(text)))).toEqual(contents(match));
      const again = importMatch(engine, await throughJsonb(match.export()));
      expect([contents(again), auditMatch(again)]).toEqual([contents(match), auditMatch(match)]);
    }
  });

  test("a pack of one's own and each of its scenarios give the same games, which open under the original", async () => {
    const pack = { ...standard.pack, id: 'mine' };
    const mine = standard.createEngine(pack);
    const again = standard.createEngine(await objectThroughJsonb(pack));
    for (const scenario of pack.scenarios) {
      const match = createMatch(again, { scenario: await objectThroughJsonb(scenario), seed: 'jsonb' });
      const start = mine.createGame({ scenario, seed: 'jsonb' });
      expect(playedOn(again, match.state, 300)).toStrictEqual(playedOn(mine, start, 300));
      expect(importMatch(mine, match.export()).state).toStrictEqual(start);
    }
  });
});
