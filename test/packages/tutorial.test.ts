// The tutorial, followed from an empty folder.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { launch } from '../../examples/table/browser/chromium.js';
import { filesOf } from '../snippets.js';
import { compile, emptyProject, install, pack, run } from './project.js';

const { vite } = JSON.parse(readFileSync('examples/table/package.json', 'utf8')).devDependencies;
const MOST_CLICKS = 200;

test('the tutorial compiles and builds, and a ship sails across its map', async () => {
  const project = emptyProject();
  onTestFinished(() => rmSync(project, { recursive: true }));
  await install(project, await pack('.', project), `vite@${vite}`);
  for (const [name, text] of Object.entries(filesOf('docs/tutorial.md'))) writeFileSync(join(project, name), text);
  expect(await compile(project, '--noEmit', 'main.ts')).toBe('');
  await run(project, 'node_modules/.bin/vite', 'build');

  const browser = await launch();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  await page.route('**/*', (route) =>
    route.fulfill({ path: join(project, 'dist', new URL(route.request().url()).pathname) }),
  );
  await page.addInitScript(() => {
    const { animate } = Element.prototype;
    globalThis.moves = [];
    Element.prototype.animate = function (frames, timing) {
      globalThis.moves.push(frames.translate);
      return animate.call(this, frames, timing);
    };
  });
  await page.goto('http://localhost/index.html');
  const moves = () => page.evaluate(() => globalThis.moves);
  for (let clicks = 0; clicks < MOST_CLICKS && (await moves()).length === 0; clicks++)
    await page.getByRole('button', { name: 'first lieutenant' }).click();

  const [[from, to]] = await moves();
  expect(from).not.toBe(to);
  expect(await page.locator('#map path').count()).toBe(2);
  expect(await page.locator('#log').textContent()).toContain('(9.1.1)');
  expect(errors).toEqual([]);
});
