// Empty projects outside the checkout, into which tarballs are installed as a user would.
import { execFile } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { promisify } from 'node:util';

/** They are large, and only these tests need them, so `npm ci` does not bring them. */
const [PUBLINT, ATTW] = ['publint@0.3.25', '@arethetypeswrong/cli@0.18.5'];

const developmentDependencies = (folder: string): Readonly<Record<string, string>> =>
  JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')).devDependencies;

/** A package at the version that the checkout is developed with. */
export const pinned = (name: string): string =>
  `${name}@${developmentDependencies('checks')[name] ?? developmentDependencies('.')[name]}`;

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

/** Fails unless publint and are-the-types-wrong both pass the tarball. The latter cannot list a wildcard's entries. */
export async function lintTarball(tarball: string, entries: readonly string[]): Promise<readonly string[]> {
  return Promise.all([
    run(dirname(tarball), 'npx', '--yes', '--prefer-offline', PUBLINT, tarball, '--strict'),
    run(dirname(tarball), 'npx', '--yes', '--prefer-offline', ATTW, tarball, '--entrypoints', ...entries),
  ]);
}

/** Runs an ES module in a project, which may also `require`, and gives what it printed. */
export const evaluate = (project: string, code: string): Promise<string> =>
  run(
    project,
    'node',
    // Jest cannot require an ES module, so here Node must not either.
    '--no-experimental-require-module',
    '--input-type=module',
    '--eval',
    `import { createRequire } from 'node:module'; const require = createRequire(process.cwd() + '/'); ${code}`,
  );

/** Those of some imports that export nothing, or other names by `import` than by `require`. */
export async function unlikeEntries(project: string, specifiers: readonly string[]): Promise<readonly string[]> {
  const code = `
    const names = (exports) => Object.keys(exports).sort().join();
    const unlike = [];
    for (const it of ${JSON.stringify(specifiers)}) if (!names(require(it)) || names(require(it)) !== names(await import(it))) unlike.push(it);
    console.log(JSON.stringify(unlike));`;
  return JSON.parse(await evaluate(project, code));
}
