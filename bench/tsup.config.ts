import type { Options } from 'tsup';

/** Measurements run on a bundle, as users do: tsx wraps every named function, which would be timed too. */
export default {
  entry: [
    'bench/main.ts',
    'bench/soak.ts',
    'bench/computer/main.ts',
    'bench/limits.ts',
    'bench/odds.ts',
    'bench/battles.ts',
    'bench/host/main.ts',
    'bench/host/trial.ts',
  ],
  outDir: 'node_modules/.cache/bench',
  format: 'esm',
  outExtension: () => ({ js: '.mjs' }),
  target: 'node20',
  external: ['esbuild'],
  silent: true,
} satisfies Options;
