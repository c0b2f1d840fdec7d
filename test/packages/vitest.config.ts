import { defineConfig } from 'vitest/config';

/** These tests pack what `npm run build` wrote and install it, so they need the registry and stay out of `npm test`. */
export default defineConfig({
  test: { include: ['test/packages/*.test.ts'], testTimeout: 400_000, hookTimeout: 400_000 },
});
