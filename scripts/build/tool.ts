import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { ROOT } from '../entries.js';

/** Runs a program under `node_modules` beside the build, whose own thread is its slowest part. */
export async function runTool(program: string, ...args: readonly string[]): Promise<void> {
  // With any other NODE_ENV of the user's, Vite would ship React's development build.
  // The compiler, which is written in Go, otherwise spends a fifth of its time on collecting garbage.
  const env = { ...process.env, NODE_ENV: 'production', GOGC: '400' };
  const running = promisify(execFile)(process.execPath, [join(ROOT, 'node_modules', program), ...args], { env });
  running.child.stdout?.pipe(process.stdout);
  await running;
}
