// The library's entry points. The build, the reference and the API reports all find them here.
import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { globSync } from 'tinyglobby';

/** The checkout's folder, with a closing slash. */
export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** The folders under `packages/`. */
export const PACKAGES: readonly string[] = readdirSync(`${ROOT}packages`, { withFileTypes: true })
  .filter((it) => it.isDirectory())
  .map(({ name }) => name)
  .sort();

/** The games' ids. */
export const GAME_IDS = PACKAGES.filter((name) => name !== 'core' && name !== 'battles');

const SOURCES = [
  'packages/*/src/index.ts',
  'packages/*/src/testing/index.ts',
  'packages/*/src/text/{en,ja}.ts',
  'packages/core/src/*/index.ts',
];

/** Each entry's source file, by what follows `age-of-sail/` in an import, such as `core/text/en`. */
export const ENTRIES: Readonly<Record<string, string>> = Object.fromEntries(
  globSync(SOURCES, { cwd: ROOT })
    .sort()
    .map((file) => [file.replace(/^packages\/([^/]+)\/src/, '$1').replace(/(\/index)?\.ts$/, ''), file]),
);

/** The entry that an import names, from the root package or from a workspace's, if it names one. */
export function entryNamed(specifier: string): string | undefined {
  const name = /^@?age-of-sail\/(.+)/.exec(specifier)?.[1];
  return name !== undefined && Object.hasOwn(ENTRIES, name) ? name : undefined;
}

/** For Vite and Vitest: the public names lead to the source, so that nothing needs a build first. */
export const SOURCE_ALIASES = Object.entries(ENTRIES).map(([name, file]) => ({
  find: new RegExp(`^@?age-of-sail/${name}$`),
  replacement: ROOT + file,
}));
