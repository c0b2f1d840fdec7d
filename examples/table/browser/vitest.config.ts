import { defineConfig } from 'vitest/config';
import { SOURCE_ALIASES } from '../../../scripts/entries.js';

export default defineConfig({
  resolve: { alias: SOURCE_ALIASES },
  // The timeouts only catch a hang.
  test: {
    include: ['browser/*.test.ts'],
    globalSetup: 'browser/serve.ts',
    fileParallelism: false,
    testTimeout: 300_000,
    hookTimeout: 150_000,
    expect: { poll: { timeout: 60_000 } },
  },
});
