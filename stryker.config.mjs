// PACKAGE=core [SAMPLE=<n> [FROM=<k>]] npm run mutate. docs/checks.md has the method.
import { readdirSync, readFileSync } from 'node:fs';
import { tsImport } from 'tsx/esm/api';

const { PACKAGE: name = 'core', SAMPLE = '1', FROM = '0' } = process.env;
const BLOCK = 15;

const folders =
  name === 'core'
    ? ['data', 'dice', 'geometry', 'match', 'runtime']
    : (await tsImport(`./packages/${name}/tooling/trials.ts`, import.meta.url)).trials.mutated;

const files = folders.flatMap((folder) => {
  const path = `packages/${name}/src/${folder}`;
  return readdirSync(path, { recursive: true })
    .filter((file) => file.endsWith('.ts') && !file.endsWith('.test.ts'))
    .map((file) => `${path}/${file}`)
    .sort();
});

/** One in every SAMPLE blocks of lines, beginning with block FROM. */
const sample = files
  .flatMap((file) => {
    const length = Math.ceil(readFileSync(file, 'utf8').split('\n').length / BLOCK);
    return Array.from({ length }, (_, block) => `${file}:${block * BLOCK + 1}-${(block + 1) * BLOCK}`);
  })
  .filter((_, index) => index % Number(SAMPLE) === Number(FROM));

export default {
  testRunner: 'vitest',
  vitest: { configFile: 'test/mutation.config.ts', related: false },
  mutate: SAMPLE === '1' ? files : sample,
  // Prompts and messages are free to be reworded.
  mutator: { excludedMutations: ['StringLiteral'] },
  ignoreStatic: true,
  disableTypeChecks: false,
  ignorePatterns: ['dist', 'site', 'examples', 'docs'],
  reporters: ['clear-text', 'json', 'progress-append-only'],
  clearTextReporter: { reportTests: false, logTests: false, allowColor: false },
  jsonReporter: { fileName: `reports/mutation-${name}.json` },
};
