// A git install runs `prepare` twice, and pnpm's more often still. The stamp lets all but the first do nothing.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { globSync } from 'tinyglobby';

const STAMP = 'node_modules/.cache/built';

/** A fingerprint of the checkout, with the root package's `dist`. */
function fingerprint(): string {
  const hash = createHash('sha256');
  const ignore = ['**/node_modules', 'packages/*/dist', 'site', 'reports', '*.tgz'];
  for (const file of globSync('**', { ignore }).sort()) hash.update(`${file}\0`).update(readFileSync(file));
  return hash.digest('hex');
}

/** Whether no file has changed since the root package was last built. */
export const isBuilt = (): boolean => existsSync(STAMP) && readFileSync(STAMP, 'utf8') === fingerprint();

/** Notes that the root package has just been built. */
export function markBuilt(): void {
  mkdirSync(dirname(STAMP), { recursive: true });
  writeFileSync(STAMP, fingerprint());
}
