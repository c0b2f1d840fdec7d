// The table, which `age-of-sail serve` serves.
import { resolve } from 'node:path';
import type { Target } from './target.js';
import { runTool } from './tool.js';

/** Writes it beside the command. */
export const writeTable = ({ dist }: Target): Promise<void> =>
  runTool('vite/bin/vite.js', 'build', 'examples/table', '--logLevel', 'error', '--outDir', resolve(dist, 'table'));
