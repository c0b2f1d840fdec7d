import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { ENTRIES, GAME_IDS, PACKAGES } from '../../scripts/entries.js';
import { compile, emptyProject, install, lintTarball, pack, run, unlikeEntries } from './project.js';

const project = emptyProject();
const tarballs = {};

beforeAll(async () => {
  for (const name of PACKAGES) tarballs[name] = await pack(`packages/${name}`, project);
  // It is the oldest fast-check that the packages allow.
  await install(project, ...Object.values(tarballs), 'fast-check@4.0.0');
});
afterAll(() => rmSync(project, { recursive: true }));

test.each(PACKAGES)('@age-of-sail/%s passes publint and are-the-types-wrong', async (name) => {
  const entries = Object.keys(ENTRIES).flatMap((entry) =>
    `${entry}/`.startsWith(`${name}/`) ? `.${entry.slice(name.length)}` : [],
  );
  expect(await lintTarball(tarballs[name], entries)).toEqual([
    expect.stringContaining('All good'),
    expect.stringContaining('No problems found'),
  ]);
});

test('each game installs beside core, and passes the conformance suite by import and by require', async () => {
  const program = `
    import { checkConformance } from '@age-of-sail/core/testing';
    ${GAME_IDS.map((id, index) => `import { engine as game${index} } from '@age-of-sail/${id}';`).join('\n')}
    const brief = { styles: ['random'], maxSteps: 20 } as const;
    ${GAME_IDS.map((_, index) => `console.log(checkConformance(game${index}, { ...brief, scenarios: [game${index}.scenarios[0].id] }).steps);`).join('\n')}
  `;
  for (const name of ['use.mts', 'use.cts']) writeFileSync(join(project, name), program);
  await compile(project, 'use.mts', 'use.cts');
  for (const name of ['use.mjs', 'use.cjs'])
    expect(await run(project, 'node', name)).toBe('20\n'.repeat(GAME_IDS.length));
});

test('every entry has the same exports by import and by require', async () => {
  expect(
    await unlikeEntries(
      project,
      Object.keys(ENTRIES).map((name) => `@age-of-sail/${name}`),
    ),
  ).toEqual([]);
});
