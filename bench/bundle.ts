// Measurements run on a bundle, as users do: tsx wraps every named function, which would be timed too.
import { buildSync } from 'esbuild';

const PROGRAMS = ['main', 'soak', 'computer/main', 'limits', 'odds', 'battles', 'install', 'host/main', 'host/trial'];

buildSync({
  entryPoints: PROGRAMS.map((name) => `bench/${name}.ts`),
  outdir: 'node_modules/.cache/bench',
  outExtension: { '.js': '.mjs' },
  bundle: true,
  splitting: true,
  packages: 'external',
  format: 'esm',
  platform: 'node',
  target: 'node20',
});
