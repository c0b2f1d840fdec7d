import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { checkStore } from 'age-of-sail/core/host';
import { afterAll, expect, test } from 'vitest';
import { sqliteStore } from './sqlite.js';

const folder = mkdtempSync(join(tmpdir(), 'age-of-sail-'));
afterAll(() => rmSync(folder, { recursive: true }));

test('it passes the store suite', async () => {
  const store = await sqliteStore(join(folder, 'suite.db'));
  expect(await checkStore(store)).toHaveLength(7);
  await store.close();
});

test('its file is private, and two stores on it check each other', async () => {
  const file = join(folder, 'shared.db');
  const [one, other] = [await sqliteStore(file), await sqliteStore(file)];
  const write = { revision: 1, head: '"head"', entry: '"entry"', isOpen: true };
  expect([await one.write('game', write), await other.write('game', write)]).toEqual([true, false]);
  expect([file, `${file}-wal`].map((name) => statSync(name).mode & 0o077)).toEqual([0, 0]);
  await one.close();
  expect(await other.read('game')).toEqual({ revision: 1, head: '"head"' });
  await other.close();
});

test('a file that is opened twice loses no write when another program visits it', async () => {
  const file = join(folder, 'visited.db');
  const stores = [await sqliteStore(file), await sqliteStore(file)];
  // The last to leave a file deletes its log, and only the locks say who is last.
  const visit = `const database = new (require('libsql'))(process.argv[1]);
    database.exec('SELECT * FROM age_of_sail_games');
    database.close();`;
  await stores[0].write('game', { revision: 1, head: '1', entry: '1', isOpen: true });
  execFileSync(process.execPath, ['-e', visit, file]);
  await stores[0].write('game', { revision: 2, head: '2', entry: '2', isOpen: true });
  const read = `const database = new (require('libsql'))(process.argv[1]);
    process.stdout.write(database.prepare('SELECT head FROM age_of_sail_games').get().head);`;
  expect(String(execFileSync(process.execPath, ['-e', read, file]))).toBe('2');
  for (const store of stores) await store.close();
});

test('a file of something else is refused', async () => {
  const file = join(folder, 'notes.txt');
  writeFileSync(file, 'These are my notes, and no database at all.');
  await expect(sqliteStore(file)).rejects.toThrow('not a database');
});
