import { readdirSync } from 'node:fs';
import type { Options } from 'tsup';
import { library } from './tsup.package.js';

const entry = {
  ...Object.fromEntries(readdirSync('packages').map((name) => [name, `packages/${name}/src/index.ts`])),
  'core/testing': 'packages/core/src/testing/index.ts',
  'core/online': 'packages/core/src/online/index.ts',
  'core/host': 'packages/core/src/host/index.ts',
  'stores/sqlite': 'stores/sqlite.ts',
  'stores/postgres': 'stores/postgres.ts',
};

/** The command, which imports the library by the package's own name. */
export const command: Options = {
  entry: ['cli/main.ts', 'cli/worker.ts'],
  outDir: 'dist/cli',
  format: 'esm',
  target: 'node20',
  external: [/^age-of-sail\//],
  clean: true,
  silent: true,
};

/** The root package bundles every workspace's source, so that one tarball or git URL brings everything. */
export default [
  { ...library, entry, external: [/^#/, /^node:/], removeNodeProtocol: false, clean: ['!cli/**'] },
  command,
] satisfies Options[];
