// npm run bench:install: the time of a git install, for the last commit beside the last release.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { RELEASE } from './release.js';
import { scratchFolder } from './scratch.js';
import { sideBySide, type Work } from './timing.js';

const ROUNDS = 3;
const scratch = scratchFolder();

// npm clones three times, so the repository is packed, as a host would keep it.
const mirror = join(scratch, 'mirror.git');
execFileSync('git', ['clone', '--quiet', '--bare', '--no-local', '.', mirror]);

const installing =
  (commit: string, ...flags: readonly string[]): Work =>
  () => {
    const cwd = mkdtempSync(join(scratch, 'project-'));
    writeFileSync(join(cwd, 'package.json'), '{}');
    const url = `git+${pathToFileURL(mirror)}#${commit}`;
    execFileSync('npm', ['install', '--silent', '--no-audit', '--no-fund', ...flags, url], { cwd });
    return 1;
  };

const { now, before, nowUnbuilt, beforeUnbuilt } = sideBySide(
  {
    now: installing('HEAD'),
    before: installing(RELEASE),
    nowUnbuilt: installing('HEAD', '--ignore-scripts'),
    beforeUnbuilt: installing(RELEASE, '--ignore-scripts'),
  },
  ROUNDS,
);

function print(what: string, ours: number, released: number): void {
  const [own, other] = [ours, released].map((microseconds) => (microseconds / 1e6).toFixed(1));
  console.log(`${what}: ${own} s against ${other} s, or ${(ours / released).toFixed(2)}×`);
}

print('The whole install', now, before);
print('With nothing built', nowUnbuilt, beforeUnbuilt);
print('The building, which is the difference', now - nowUnbuilt, before - beforeUnbuilt);
