import { existsSync } from 'node:fs';
import type { Options } from 'tsup';

/** What every build shares. */
export const library: Options = {
  format: ['esm', 'cjs'],
  target: 'es2022',
  platform: 'neutral',
  // `npm run typecheck` checks the source, so the build need not.
  dts: { compilerOptions: { noCheck: true } },
  // What a package's `imports` maps is left for the user's Node or bundler to choose.
  external: [/^#/],
  clean: true,
  silent: true,
  // Without splitting, each CommonJS entry gets its own core; without tree shaking, classes lose their names.
  splitting: true,
  treeshake: true,
};

const sources = {
  index: 'src/index.ts',
  testing: 'src/testing/index.ts',
  online: 'src/online/index.ts',
  host: 'src/host/index.ts',
};

/** The build of the workspace package in the current folder. */
export default {
  ...library,
  entry: Object.fromEntries(Object.entries(sources).filter(([, file]) => existsSync(file))),
  external: [/^#/, /^@age-of-sail\//],
} satisfies Options;
