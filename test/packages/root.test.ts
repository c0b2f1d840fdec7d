import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { ask, spawnServer } from '../host/http.js';
import { snippetsOf } from '../snippets.js';
import { compile, emptyProject, GAME_IDS, install, lintTarball, pack, run } from './project.js';

const project = emptyProject();
const node = (code) =>
  run(
    project,
    'node',
    '--input-type=module',
    '--eval',
    `import { createRequire } from 'node:module'; const require = createRequire(process.cwd() + '/'); ${code}`,
  );
let tarball;

beforeAll(async () => {
  tarball = await pack('.', project);
  await install(project, tarball);
});
afterAll(() => rmSync(project, { recursive: true }));

test('the tarball passes publint and are-the-types-wrong', async () => {
  expect(await lintTarball(tarball)).toEqual([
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
    console.log(['pack', 'pack-changes', 'scenario', 'action', 'view'].every((name) => require('age-of-sail/schemas/${id}/' + name + '.json').$schema));
  `);
  expect(output).toBe('IllegalActionError true\nIllegalActionError true\ntrue\n');
});

test('types come with both module systems, and a wrong action field fails to compile', async () => {
  for (const name of ['types.mts', 'types.cts']) cpSync('test/packages/consumer/types.ts', join(project, name));
  expect(await compile(project, '--noEmit', 'types.mts', 'types.cts')).toBe('');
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

test.each(GAME_IDS)('a browser bundle of %s has no other game, no fast-check and no server', async (id) => {
  const { outputFiles, metafile } = await build({
    stdin: { contents: `export * from 'age-of-sail/${id}';`, resolveDir: project },
    bundle: true,
    minify: true,
    format: 'esm',
    platform: 'browser',
    metafile: true,
    write: false,
  });
  expect(GAME_IDS.filter((other) => outputFiles[0].text.includes(`"${other}"`))).toEqual([id]);
  expect(Object.keys(metafile.inputs).filter((input) => /fast-check|boardgame|libsql|hono|\/pg\//.test(input))).toEqual(
    [],
  );
  console.log(`${id}: ${Math.round(gzipSync(outputFiles[0].contents).length / 1000)} KB minified and gzipped`);
});

test('the code in the README and the guides compiles and runs', async () => {
  const { devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
  await install(project, `boardgame.io@${devDependencies['boardgame.io']}`);
  const pages = [
    'README.md',
    ...readdirSync('docs')
      .filter((name) => name.endsWith('.md'))
      .map((name) => `docs/${name}`),
  ];
  const programs = pages.flatMap((page) =>
    snippetsOf(page).map((code, index) => {
      const name = `${basename(page, '.md')}-${index + 1}`;
      writeFileSync(join(project, `${name}.mts`), code);
      return name;
    }),
  );
  expect(programs.length).toBeGreaterThan(10);
  expect(await compile(project, ...programs.map((name) => `${name}.mts`))).toBe('');
  for (const name of programs) await run(project, 'node', `${name}.mjs`);
});
