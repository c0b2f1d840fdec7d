import { defineConfig } from 'vitest/config';
import { SOURCE_ALIASES } from './scripts/entries.js';
import projects from './vitest.workspace.js';

export default defineConfig({
  resolve: { alias: SOURCE_ALIASES },
  // The engines are pure, so test files can share loaded modules. The timeout only catches a hang.
  test: { projects, isolate: false, testTimeout: 300_000, hookTimeout: 300_000 },
});
