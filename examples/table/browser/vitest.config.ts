import { defineConfig } from 'vitest/config';
import table from '../vite.config.js';

export default defineConfig({
  resolve: table.resolve,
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
