import type { TestProjectInlineConfiguration } from 'vitest/config';
import { PACKAGES } from './scripts/entries.js';

const project = (name: string, include: string): TestProjectInlineConfiguration => ({
  extends: true,
  test: { name, include: [include] },
});

/** One test project for each package, and one for everything built on them. */
export default [
  ...PACKAGES.map((name) => project(name, `packages/${name}/src/**/*.test.ts`)),
  project(
    'integration',
    '{cli,server,stores,spreadsheets,test,test/host,examples/online,examples/property-tests,examples/custom-pack,examples/house-rules}/*.test.ts',
  ),
];
