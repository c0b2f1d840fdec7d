import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, preview } from 'vite';
import type { TestProject } from 'vitest/node';

declare module 'vitest' {
  interface ProvidedContext {
    url: string;
    folder: string;
  }
}

/** Builds the table, and serves it on a free port of 127.0.0.1 until the tests end. */
export default async function serve(project: TestProject): Promise<() => Promise<void>> {
  const outDir = await mkdtemp(join(tmpdir(), 'age-of-sail-table-'));
  const root = fileURLToPath(new URL('..', import.meta.url));
  const config = { root, logLevel: 'error', build: { outDir, emptyOutDir: true }, preview: { port: 0 } } as const;
  // Vitest sets this to `test`, which would give React's development build.
  process.env.NODE_ENV = 'production';
  await build({ ...config, mode: process.env.TABLE_MODE });
  const server = await preview(config);
  project.provide('folder', outDir);
  project.provide('url', server.resolvedUrls?.local[0] ?? '');
  return async () => {
    await server.close();
    await rm(outDir, { recursive: true });
  };
}
