import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { compile, emptyProject, GAME_IDS, install, lintTarball, pack, run } from './project.js';

const NAMES = ['core', ...GAME_IDS];
const project = emptyProject();
const tarballs = {};

beforeAll(async () => {
  for (const name of NAMES) tarballs[name] = await pack(`packages/${name}`, project);
  await install(project, ...Object.values(tarballs));
});
afterAll(() => rmSync(project, { recursive: true }));

test.each(NAMES)('@age-of-sail/%s passes publint and are-the-types-wrong', async (name) => {
  expect(await lintTarball(tarballs[name])).toEqual([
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
  for (const name of ['use.mjs', 'use.cjs']) expect(await run(project, 'node', name)).toBe('20\n'.repeat(4));
});
