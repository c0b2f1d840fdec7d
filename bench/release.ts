// The last release's engines, built from git history, to be timed beside today's.
import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Engine, oddsFor, Setup } from 'age-of-sail/core';
import { buildSync } from 'esbuild';
import { record, replaying } from './lines.js';
import type { Measure } from './measures.js';
import { sideBySide } from './timing.js';

/** Its commit. */
export const RELEASE = '1bdf762';
/** The two are close, and one round in four is out by a tenth or more. */
const ROUNDS = 31;
const FOLDER = resolve('node_modules/.cache/release');

/** Whether the last release had that game. */
export const wasReleased = (game: string): boolean =>
  execFileSync('git', ['ls-tree', RELEASE, `packages/${game}`]).length > 0;

/** Unpacks some of the release's folders, and gives where they are. */
export function unpackRelease(...parts: readonly string[]): string {
  mkdirSync(FOLDER, { recursive: true });
  const input = execFileSync('git', ['archive', RELEASE, 'packages', 'tsconfig.json', ...parts], { maxBuffer: 1e8 });
  execFileSync('tar', ['-x', '-C', FOLDER], { input });
  return FOLDER;
}

/** The release's engine for a game, with its own `oddsFor`. */
export async function released(game: string): Promise<{ engine: Engine; oddsFor: typeof oddsFor }> {
  unpackRelease();
  const outfile = `${FOLDER}/${game}.mjs`;
  buildSync({
    stdin: {
      contents: `export { engine } from './packages/${game}/src/index.ts'; export { oddsFor } from '@age-of-sail/core';`,
      resolveDir: FOLDER,
    },
    alias: { '@age-of-sail/core': `${FOLDER}/packages/core/src/index.ts` },
    outfile,
    bundle: true,
    format: 'esm',
    target: 'node20',
  });
  return import(pathToFileURL(outfile).href);
}

/** Each plays its own random games, since their rules and dice differ. */
export async function stepAgainstRelease(engine: Engine, setup: Omit<Setup, 'seed'>, steps: number): Promise<Measure> {
  const playing = (on: Engine) => replaying(on, record(on, setup, 'random', steps));
  const works = { now: playing(engine), before: playing((await released(engine.game)).engine) };
  const { now, before } = sideBySide(works, ROUNDS);
  return {
    what: `cost of a step against ${RELEASE}`,
    figure: `${(now / before).toFixed(2)}×`,
    target: '1× or less',
    isMet: now <= before,
    detail: `${now.toFixed(1)} µs against ${before.toFixed(1)} µs`,
  };
}
