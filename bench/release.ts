// The last release's engines, built from git history, to be timed beside today's.
import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Engine, Setup } from 'age-of-sail/core';
import { buildSync } from 'esbuild';
import { record, replaying } from './lines.js';
import type { Measure } from './measures.js';
import { sideBySide } from './timing.js';

const RELEASE = '1bdf762';
const FOLDER = resolve('node_modules/.cache/release');

/** Whether the last release had that game. */
export const wasReleased = (game: string): boolean =>
  execFileSync('git', ['ls-tree', RELEASE, `packages/${game}`]).length > 0;

async function releasedEngine(game: string): Promise<Engine> {
  mkdirSync(FOLDER, { recursive: true });
  const input = execFileSync('git', ['archive', RELEASE, 'packages', 'tsconfig.json'], { maxBuffer: 1e8 });
  execFileSync('tar', ['-x', '-C', FOLDER], { input });
  const outfile = `${FOLDER}/${game}.mjs`;
  buildSync({
    entryPoints: [`${FOLDER}/packages/${game}/src/index.ts`],
    alias: { '@age-of-sail/core': `${FOLDER}/packages/core/src/index.ts` },
    outfile,
    bundle: true,
    format: 'esm',
    target: 'node20',
  });
  return (await import(pathToFileURL(outfile).href)).engine;
}

/** Each plays its own random games, since their rules and dice differ. */
export async function stepAgainstRelease(engine: Engine, setup: Omit<Setup, 'seed'>, steps: number): Promise<Measure> {
  const playing = (on: Engine) => replaying(on, record(on, setup, 'random', steps));
  const { now, before } = sideBySide({ now: playing(engine), before: playing(await releasedEngine(engine.game)) });
  return {
    what: `cost of a step against ${RELEASE}`,
    figure: `${(now / before).toFixed(2)}×`,
    target: '1× or less',
    isMet: now <= before,
    detail: `${now.toFixed(1)} µs against ${before.toFixed(1)} µs`,
  };
}
