import { reconstructedParts } from 'age-of-sail/core';
import { defaultPack, loadGame } from 'age-of-sail/flying-colors';
import { expect, test, vi } from 'vitest';

test('the example changes one table and one ship, and nothing else', async () => {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  const { engine } = await import('./main.js');
  log.mockRestore();
  const state = engine.createGame({ scenario: 'cape-ortugal', seed: 'my copy' });
  const paths = (pack) => reconstructedParts(pack).map(({ path }) => path);
  expect(state.ships.find(({ id }) => id === 'formidable').name).toBe('Le Formidable');
  expect(engine.pack.fire.rows).toHaveLength(3);
  expect(engine.pack.tacking).toEqual(defaultPack.tacking);
  expect(paths(defaultPack).filter((path) => !paths(engine.pack).includes(path))).toEqual(['pack.fire.source']);
  expect(() => loadGame(engine.saveGame(state))).toThrow('save.state.pack: is "my-copy"');
});
