// The code in the README and the guides, against the tarball.
import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { snippetsOf } from '../snippets.js';
import { compile, emptyProject, install, pack, pinned, run } from './project.js';

const project = emptyProject();
const pages = ['README.md', ...readdirSync('docs').flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : []))];
const programs = pages.flatMap((page) =>
  snippetsOf(page).map((snippet, index) => ({ ...snippet, name: `${basename(page, '.md')}-${index + 1}` })),
);

beforeAll(async () => {
  const peers = ['boardgame.io', 'fast-check'].map(pinned);
  await install(project, await pack('.', project), ...peers);
  for (const { name, code } of programs) writeFileSync(join(project, `${name}.mts`), code);
});
afterAll(() => rmSync(project, { recursive: true }));

async function expectToWork(chosen, ...flags) {
  expect(await compile(project, ...chosen.map(({ name }) => `${name}.mts`))).toBe('');
  for (const { name, code, prints } of chosen) {
    const printed = await run(project, 'node', ...flags, `${name}.mjs`);
    if (prints !== undefined) expect.soft(printed, name).toBe(prints);
    else if (code.includes('console.log')) expect.soft(printed.trim(), name).not.toMatch(/^(|null|undefined|\[\])$/);
  }
}

test('each program compiles, runs, and prints what its guide says', async () => {
  expect(programs.filter(({ prints }) => prints).length).toBeGreaterThan(10);
  await expectToWork(programs);
});

test('those that test do so with the latest fast-check too', async () => {
  await install(project, 'fast-check@latest', 'core-js@3');
  const testing = programs.filter(({ code }) => code.includes("/testing'"));
  // It draws other samples, so a failure may shrink to another ship.
  for (const it of testing) if (it.code.includes('fc.assert')) it.prints = undefined;
  expect(testing.length).toBeGreaterThan(4);
  // It asks for Node 22, whose iterator helpers core-js gives to Node 20.
  await expectToWork(testing, '--require', 'core-js/actual/iterator');
});
