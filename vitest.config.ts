import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import projects from './vitest.workspace.js';

const packages = fileURLToPath(new URL('packages', import.meta.url));

export default defineConfig({
  resolve: {
    alias: [
      { find: /^@?age-of-sail\/([^/]+)\/(text\/.+)$/, replacement: `${packages}/$1/src/$2.ts` },
      { find: /^@?age-of-sail\/([^/]+)\/(.+)$/, replacement: `${packages}/$1/src/$2/index.ts` },
      { find: /^@?age-of-sail\/([^/]+)$/, replacement: `${packages}/$1/src/index.ts` },
    ],
  },
  // The engines are pure, so test files can share loaded modules. The timeout only catches a hang.
  test: { projects, isolate: false, testTimeout: 300_000, hookTimeout: 300_000 },
});
