// Empty projects outside the checkout, into which tarballs are installed as a user would.
import { execFile } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { promisify } from 'node:util';

/** The games' ids. */
export const GAME_IDS = ['flying-colors', 'captains-sea', 'sovereign-seas', '1805-sea-of-glory'] as const;

/** Runs a program and gives what it printed. If it fails, the error has its output. */
export async function run(cwd: string, program: string, ...args: readonly string[]): Promise<string> {
  try {
    return (await promisify(execFile)(program, args, { cwd, maxBuffer: 100_000_000 })).stdout;
  } catch (error) {
    throw new Error(`${(error as Error).message}\n${(error as { stdout?: string }).stdout}`);
  }
}

/** One of the checkout's own tools. */
export const tool = (name: string): string => resolve('node_modules/.bin', name);

/** A new project with nothing in it. */
export function emptyProject(): string {
  const folder = mkdtempSync(join(tmpdir(), 'age-of-sail-'));
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ name: 'consumer', private: true, type: 'module' }));
  return folder;
}

/** Packs a built package into a project, and gives the tarball's path. */
export async function pack(source: string, project: string): Promise<string> {
  // A copy without its scripts is packed, since npm would otherwise build again under the feet of the other tests.
  const {
    scripts: _scripts,
    workspaces: _workspaces,
    ...manifest
  } = JSON.parse(readFileSync(join(source, 'package.json'), 'utf8'));
  const copy = mkdtempSync(join(project, 'packing-'));
  for (const part of [...manifest.files, 'README.md', 'LICENSE'])
    cpSync(join(source, part), join(copy, part), { recursive: true });
  writeFileSync(join(copy, 'package.json'), JSON.stringify(manifest));
  return join(project, basename((await run(copy, 'npm', 'pack', '--silent', '--pack-destination', project)).trim()));
}

/** Installs tarballs or packages. */
export const install = (project: string, ...what: readonly string[]): Promise<string> =>
  run(project, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', ...what);

/** Compiles files strictly, as Node would resolve them. */
export const compile = (project: string, ...files: readonly string[]): Promise<string> =>
  run(
    project,
    tool('tsc'),
    '--strict',
    '--skipLibCheck',
    '--target',
    'es2023',
    '--module',
    'nodenext',
    '--typeRoots',
    resolve('node_modules/@types'),
    '--types',
    'node',
    ...files,
  );

/** Fails unless publint and are-the-types-wrong both pass the tarball. */
export async function lintTarball(tarball: string): Promise<readonly string[]> {
  return Promise.all([run('.', tool('publint'), tarball, '--strict'), run('.', tool('attw'), tarball)]);
}
