import { defineConfig } from 'vitest/config';
import root from '../../vitest.config.js';

export default defineConfig({
  resolve: root.resolve ?? {},
  test: { include: ['test/libreoffice/*.test.ts'], testTimeout: 300_000 },
});
