// The check on imports, which `npm run lint` runs, on a small tree with faults planted in it.

import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { ROOT } from '../scripts/entries.js';

const imports = (...paths) => paths.map((path, nth) => `import type { T as T${nth} } from '${path}';`).join('\n');

/** A game that keeps every rule. */
const SOUND = {
  'index.ts': imports('./game.js'),
  'game.ts': imports('./rules/index.js', './view/view.js', '@age-of-sail/core/authoring'),
  'testing/index.ts': imports('../game.js'),
  'text/ja.ts': '',
  'view/view.ts': imports('../rules/index.js', '../model/ship.js'),
  'rules/index.ts': imports('./combat/fire.js', './movement/sail.js'),
  'rules/builders.ts': imports('../model/ship.js'),
  'rules/combat/fire.ts': imports('../movement/sail.js', '../builders.js'),
  'rules/combat/range.ts': '',
  'rules/movement/sail.ts': imports('../builders.js'),
  'rules/movement/sail.test.ts': imports('../../testing/index.js', '../combat/fire.js'),
  'model/ship.ts': '',
};

/** Each fault's file, its import, and the rule that it breaks. */
const FAULTS = [
  ['model/wind.ts', '../rules/builders.js', 'model-imports-downward'],
  ['pack/index.ts', '../view/view.js', 'pack-imports-downward'],
  ['computer/index.ts', '../game.js', 'computer-imports-downward'],
  ['migrations.ts', './game.js', 'migrations-imports-downward'],
  ['index.ts', './testing/index.js', 'only-tests-import-testing'],
  ['text/en.ts', './ja.js', 'only-tests-import-japanese'],
  ['helpers/index.ts', '../model/ship.js', 'every-file-is-in-a-room'],
  ['model/a.ts', './b.js', 'no-circle-of-files'],
  ['model/b.ts', './a.js', 'no-circle-of-files'],
  ['rules/movement/tack.ts', '../combat/range.js', 'no-circle-of-chapters'],
  ['model/rival.ts', '@age-of-sail/other', 'only-core-is-shared'],
  ['../../core/src/knowing.ts', '@age-of-sail/other', 'only-core-is-shared'],
  ['model/inner.ts', '../../../core/src/inner.js', 'games-use-the-entries-of-core'],
  ['model/disk.ts', 'node:fs', 'no-node'],
  ['model/lost.ts', './nowhere.js', 'imports-resolve'],
];

function cruise(game) {
  const cwd = mkdtempSync(join(tmpdir(), 'age-of-sail-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const others = {
    '../../core/src/authoring/index.ts': '',
    '../../core/src/inner.ts': '',
    '../../other/src/index.ts': '',
  };
  for (const [path, text] of Object.entries({ ...others, ...game })) {
    const file = join(cwd, 'packages/game/src', path);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
  }
  copyFileSync(`${ROOT}tsconfig.json`, join(cwd, 'tsconfig.json'));
  const command = [`${ROOT}node_modules/.bin/depcruise`, '--config', `${ROOT}.dependency-cruiser.mjs`, 'packages'];
  return spawnSync(process.execPath, command, { cwd, encoding: 'utf8', env: { NO_COLOR: '1' } });
}

test('a sound game passes', () => {
  expect(cruise(SOUND)).toMatchObject({ status: 0, stdout: expect.stringContaining('no dependency violations') });
});

test('each fault is named, although it is only in types', () => {
  const { status, stdout } = cruise({
    ...SOUND,
    ...Object.fromEntries(FAULTS.map(([file, path]) => [file, imports(path)])),
  });
  expect(status).toBeGreaterThan(0);
  for (const [file, , rule] of FAULTS) {
    const place = rule.startsWith('no-circle') ? '' : join('packages/game/src', file);
    expect(stdout).toContain(`error ${rule}: ${place}`);
  }
});
