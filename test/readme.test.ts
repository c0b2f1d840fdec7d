import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { snippetsOf } from './snippets.js';

test("the README's example plays a battle to its result", async () => {
  const folder = mkdtempSync(join(tmpdir(), 'age-of-sail-'));
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  onTestFinished(() => {
    log.mockRestore();
    rmSync(folder, { recursive: true });
  });
  writeFileSync(join(folder, 'example.ts'), snippetsOf('README.md')[0]);
  await import(join(folder, 'example.ts'));
  expect(log).toHaveBeenCalledWith(expect.objectContaining({ reason: expect.any(String), scores: expect.any(Object) }));
});
