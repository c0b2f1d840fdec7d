// Installing from the git URL, for which npm builds the package without the `checks` workspace.
import { cpSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { globSync } from 'tinyglobby';
import { afterAll, expect, test } from 'vitest';
import { emptyProject, install, run } from './project.js';

const project = emptyProject();
afterAll(() => rmSync(project, { recursive: true }));

function copyOfCheckout(folder, pattern) {
  mkdirSync(folder, { recursive: true });
  const ignore = ['**/node_modules', '**/dist', 'site', 'reports', '*.tgz'];
  for (const file of globSync(pattern, { ignore })) cpSync(file, join(folder, file));
  return folder;
}

test('npm leaves out the checks in its own cache, where it prepares a git dependency, and nowhere else', async () => {
  const workspacesIn = async (folder) => {
    const copy = copyOfCheckout(join(project, folder), '**/package.json');
    return Object.keys(JSON.parse(await run(copy, 'npm', 'pkg', 'get', 'name', '--workspaces', '--json')));
  };
  const [own, prepared] = await Promise.all(['checkout', '.npm/_cacache/tmp/git-clone'].map(workspacesIn));
  expect(own.filter((name) => !prepared.includes(name))).toEqual(['age-of-sail-checks']);
});

test('a git install builds the very files that a checkout does', async () => {
  const repository = copyOfCheckout(join(project, 'repository'), '**');
  const git = (...args) => run(repository, 'git', '-c', 'user.name=test', '-c', 'user.email=test@invalid', ...args);
  await git('init');
  await git('add', '.');
  await git('commit', '--quiet', '--no-verify', '--message', 'All');
  await install(project, `git+${pathToFileURL(repository)}`);

  const built = join(project, 'node_modules/age-of-sail/dist');
  const files = globSync('**', { cwd: 'dist' }).sort();
  expect(globSync('**', { cwd: built }).sort()).toEqual(files);
  expect(files.filter((file) => !readFileSync(join(built, file)).equals(readFileSync(join('dist', file))))).toEqual([]);
});
