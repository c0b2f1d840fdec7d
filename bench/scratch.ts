import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** A folder that goes when this program ends. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'age-of-sail-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
