import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { ENTRIES, GAME_IDS } from '../../scripts/entries.js';
import { ask, spawnServer } from '../host/http.js';
import { emptyProject, evaluate, install, lintTarball, pack, pinned, run, unlikeEntries } from './project.js';

const project = emptyProject();
const node = (code) => evaluate(project, code);
const installed = join(project, 'node_modules/age-of-sail');
let tarball;

beforeAll(async () => {
  tarball = await pack('.', project);
  await install(project, tarball);
});
afterAll(() => rmSync(project, { recursive: true }));

test('the tarball passes publint and are-the-types-wrong', async () => {
  expect(await lintTarball(tarball, Object.keys(ENTRIES))).toEqual([
    expect.stringContaining('All good'),
    expect.stringContaining('No problems found'),
  ]);
});

test.each(GAME_IDS)('%s plays by import and by require, with one kind of error for both', async (id) => {
  const output = await node(`
    const { IllegalActionError } = await import('age-of-sail/core');
    for (const game of [await import('age-of-sail/${id}'), require('age-of-sail/${id}')]) {
      const state = game.createGame({ scenario: game.scenarios[0].id, seed: 'packed' });
      const [{ player }] = game.pendingDecisions(state);
      game.loadGame(game.saveGame(game.applyAction(state, game.legalActions(state, player)[0])));
      try { game.applyAction(state, null); } catch (error) { console.log(error.name, error instanceof IllegalActionError); }
    }
    console.log(['pack', 'pack-changes', 'scenario', 'layout', 'action', 'event', 'view'].every((name) => require('age-of-sail/schemas/${id}/' + name + '.json').title));
  `);
  expect(output).toBe('IllegalActionError true\nIllegalActionError true\ntrue\n');
});

test.each(GAME_IDS)('%s/testing works with nothing more installed', async (id) => {
  const output = await node(`
    const [{ position, positions }, { sample }] = await Promise.all([import('age-of-sail/${id}/testing'), import('fast-check')]);
    console.log(position({}).game, sample(positions(), 1)[0].state.game);`);
  expect(output).toBe(`${id} ${id}\n`);
});

test('the command is installed', async () => {
  expect(await run(project, 'node_modules/.bin/age-of-sail', 'simulate', 'captains-sea', '--games', '2')).toContain(
    '2 games',
  );
});

test('the installed command serves the table and games on SQLite, stops cleanly, and goes on where it stopped', async () => {
  const command = join(project, 'node_modules/.bin/age-of-sail');
  const first = await spawnServer([command], ['--port', '0'], project);
  onTestFinished(() => void first.child.kill('SIGKILL'));
  expect(first.url).toMatch(/^http:\/\/127\.0\.0\.1:/);
  const page = await (await fetch(first.url)).text();
  expect(page).toContain('age-of-sail-server');
  expect((await fetch(`${first.url}/${/assets\/[^"]+\.js/.exec(page)[0]}`)).status).toBe(200);
  const { id, seats } = (
    await ask(first.url, 'POST', '/api/games', '', { game: 'captains-sea', scenario: 'constitution-v-java' })
  ).body;
  const { token } = seats.british;
  const { legal, version } = (await ask(first.url, 'GET', `/api/games/${id}`, token)).body;
  const moved = await ask(first.url, 'POST', `/api/games/${id}/actions`, token, {
    requestId: 'a',
    version,
    actions: [legal[0]],
  });
  const duel = { game: 'captains-sea', scenario: 'constitution-v-java', computer: ['american'], opponent: 'search' };
  const searched = (await ask(first.url, 'POST', '/api/games', '', duel)).body;
  const { view } = (await ask(first.url, 'GET', `/api/games/${searched.id}`, searched.seats.british.token)).body;
  expect(view.pending.map(({ player }) => player)).toEqual(['british']);
  const stream = await fetch(`${first.url}/api/games/${id}/events`, { headers: { authorization: `Bearer ${token}` } });
  first.child.kill('SIGTERM');
  expect([await once(first.child, 'exit'), first.output()]).toEqual([[0, null], `Serving on ${first.url}\n`]);
  expect(await stream.text()).toContain('event: look');
  const file = join(project, 'age-of-sail.db');
  expect([readFileSync(file).includes(id), readFileSync(file).includes(token)]).toEqual([true, false]);

  const second = await spawnServer([command], ['--port', '0'], project);
  onTestFinished(() => void second.child.kill('SIGKILL'));
  expect((await ask(second.url, 'GET', `/api/games/${id}`, token)).body.view).toEqual(moved.body.view);
});

test('the stores load by import and by require', async () => {
  const output = await node(`
    const { checkStore } = require('age-of-sail/core/host');
    console.log((await checkStore(await require('age-of-sail/stores/sqlite').sqliteStore('checked.db'))).length);
    for (const { postgresStore } of [await import('age-of-sail/stores/postgres'), require('age-of-sail/stores/postgres')]) console.log(typeof postgresStore);
  `);
  expect(output).toBe('7\nfunction\nfunction\n');
});

test('every link in the installed README and guides leads to a file that was installed', () => {
  const pages = ['README.md', 'CHANGELOG.md', ...readdirSync(join(installed, 'docs')).map((name) => `docs/${name}`)];
  const links = pages
    .filter((page) => page.endsWith('.md'))
    .flatMap((page) =>
      [...readFileSync(join(installed, page), 'utf8').matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, path]) =>
        join(dirname(page), path),
      ),
    );
  expect(links).toContain('docs/images/flying-colors.png');
  expect(links.filter((path) => !existsSync(join(installed, path)))).toEqual([]);
});

test('what is copied in from other packages has their licences', () => {
  const notices = readFileSync(join(installed, 'dist/THIRD-PARTY-NOTICES.md'), 'utf8');
  expect(notices).toMatch(/## @stablelib\/chacha .*MIT.*## intl-messageformat .*Redistribution and use/s);
});

const JAPANESE = /[\p{Script=Hiragana}\p{Script=Katakana}]/u;
/** Words from FormatJS's tables of dates and hours. */
const DATES = /"001"|\(weekday\) patterns/;

async function browserBundle(entry) {
  const { outputFiles, metafile } = await build({
    stdin: { contents: `export * from 'age-of-sail/${entry}';`, resolveDir: project },
    bundle: true,
    minify: true,
    format: 'esm',
    platform: 'browser',
    metafile: true,
    write: false,
  });
  const [{ text, contents }] = outputFiles;
  return {
    text: text.replace(/\\u(\w{4})/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16))),
    inputs: Object.keys(metafile.inputs),
    size: (gzipSync(contents).length / 1000).toFixed(1),
  };
}

test.each(GAME_IDS)('a browser bundle of %s has no other game, Japanese, fast-check or date formats', async (id) => {
  const [english, japanese] = await Promise.all([id, `${id}/text/ja`].map(browserBundle));
  console.log(`${id}: ${english.size} KB minified and gzipped, and ${japanese.size} KB more with Japanese`);
  expect(GAME_IDS.filter((other) => english.text.includes(`"${other}"`))).toEqual([id]);
  expect(english.inputs.filter((input) => /fast-check|boardgame|libsql|hono|\/pg\//.test(input))).toEqual([]);
  expect(english.text).not.toContain('STALE_MOVE');
  expect([JAPANESE.test(english.text), JAPANESE.test(japanese.text), DATES.test(english.text)]).toEqual([
    false,
    true,
    false,
  ]);
});

test('a catalogue with a date in it is refused, although the build has left dates out', async () => {
  const output = await node(`
    try { require('age-of-sail/${GAME_IDS[0]}').engine.withText({ 'action.rollDie': '{value, date, ::yMMMdj}' }); }
    catch (error) { console.log(error.message); }`);
  expect(output).toContain('catalogue["action.rollDie"]: formats {value} as what it is not');
});

// The tests above ran without the optional peers.
test('every entry has the same exports by import and by require', async () => {
  // fast-check 5, which npm picks from Node 22.12 on, is only an ES module.
  await install(project, ...['boardgame.io', 'fast-check'].map(pinned));
  expect(
    await unlikeEntries(
      project,
      Object.keys(ENTRIES).map((name) => `age-of-sail/${name}`),
    ),
  ).toEqual([]);
});

test.each(['node', 'jsdom'])(
  'every entry loads under Jest in %s, and a game plays in Japanese',
  async (environment) => {
    await install(project, 'jest@30', 'jest-environment-jsdom@30');
    writeFileSync(
      join(project, 'game.test.cjs'),
      `test('plays', () => {
      for (const name of ${JSON.stringify(Object.keys(ENTRIES).filter((name) => environment === 'node' || !name.startsWith('stores/')))}) require('age-of-sail/' + name);
      const engine = require('age-of-sail/${GAME_IDS[0]}').engine.withText(require('age-of-sail/${GAME_IDS[0]}/text/ja').catalogue);
      const state = engine.createGame({ scenario: engine.scenarios[0].id, seed: 'jest' });
      expect(engine.pendingDecisions(state)[0].prompt).toMatch(${JAPANESE});
    });`,
    );
    const report = await run(project, 'node_modules/.bin/jest', '--json', '--env', environment, 'game.test.cjs');
    expect(JSON.parse(report).numPassedTests).toBe(1);
  },
);
