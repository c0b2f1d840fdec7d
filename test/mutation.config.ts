import { defineConfig } from 'vitest/config';
import shared from '../vitest.config.js';

/** One package's tests for Stryker, less those that play whole games, which are too slow to run for every mutant. */
export default defineConfig({
  ...shared,
  test: {
    include: [`packages/${process.env.PACKAGE ?? 'core'}/src/**/*.test.ts`],
    exclude: ['**/{conformance,computer}/**', '**/{conformance,secrets,arbitraries}.test.ts'],
    isolate: false,
    testTimeout: 60_000,
  },
});
