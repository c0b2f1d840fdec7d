import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { excerptsOf, snippetsOf } from './snippets.js';

test("the README's example plays a battle to its result", async () => {
  const folder = mkdtempSync(join(tmpdir(), 'age-of-sail-'));
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  onTestFinished(() => {
    log.mockRestore();
    rmSync(folder, { recursive: true });
  });
  writeFileSync(join(folder, 'example.ts'), snippetsOf('README.md')[0].code);
  await import(join(folder, 'example.ts'));
  expect(log).toHaveBeenCalledWith(expect.objectContaining({ reason: expect.any(String), scores: expect.any(Object) }));
});

test('every line of the rule that the architecture shows is in the source', () => {
  const source = ['rules/movement/on-station.ts', 'text/en/movement.ts']
    .map((file) => readFileSync(`packages/sovereign-seas/src/${file}`, 'utf8'))
    .join();
  const lines = excerptsOf('docs/architecture.md').flatMap((code) => code.split('\n'));
  expect(lines.length).toBeGreaterThan(30);
  expect(lines.filter((line) => !source.includes(line.trim()))).toEqual([]);
});
