// The table, which `age-of-sail serve` serves.
import { resolve } from 'node:path';
import type { Target } from './target.js';
import { runTool } from './tool.js';

const BUILD = ['build', 'examples/table', '--mode', 'shipped', '--logLevel', 'error'];

/** Writes it beside the command. The library must have been written. */
export const writeTable = ({ dist }: Target): Promise<void> =>
  runTool('vite/bin/vite.js', ...BUILD, '--outDir', resolve(dist, 'table'));
