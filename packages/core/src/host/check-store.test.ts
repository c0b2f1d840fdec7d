import { expect, test } from 'vitest';
import { checkStore, memoryStore } from './index.js';

test('the memory store passes', async () => {
  expect(await checkStore(memoryStore())).toHaveLength(7);
});

const nextRevision = async (store, id) => ((await store.read(id))?.revision ?? 0) + 1;

test.each([
  ['read back exactly', (store) => ({ write: (id, it) => store.write(id, { ...it, head: it.head.slice(0, 65_535) }) })],
  ['in order', (store) => ({ entries: async (...given) => (await store.entries(...given)).toSorted() })],
  [
    'wrong revision',
    (store) => ({ write: async (id, it) => store.write(id, { ...it, revision: await nextRevision(store, id) }) }),
  ],
  [
    'writes that cross',
    (store) => ({ write: async (id, it) => (await nextRevision(store, id)) === it.revision && !!store.write(id, it) }),
  ],
  ['until it stops', (store) => ({ watch: (id, listener) => store.watch(id, listener) && (() => {}) })],
  ['while it is open', (store) => ({ write: (id, it) => store.write(id, { ...it, isOpen: true }) })],
])('a store that fails "%s" is caught', async (words, spoil) => {
  const store = memoryStore();
  await expect(checkStore({ ...store, ...spoil(store) })).rejects.toThrow(words);
});
