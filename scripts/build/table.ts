// The table, which `age-of-sail serve` serves.
import { resolve } from 'node:path';
import { build } from 'vite';
import type { Target } from './target.js';

/** Writes it beside the command. */
export async function writeTable({ dist }: Target): Promise<void> {
  await build({ root: 'examples/table', logLevel: 'error', build: { outDir: resolve(dist, 'table') } });
}
