// Makes main.ts something that Node can run. A git install has rolldown anyway, and is spared a loader such as tsx.
import { defineConfig } from 'rolldown';

export default defineConfig({
  input: 'scripts/build/main.ts',
  platform: 'node',
  external: /^(?![A-Z]:|scripts\/)[\w@]/,
  // Only entries.ts asks where it is.
  transform: { define: { 'import.meta.url': JSON.stringify(new URL('../entries.ts', import.meta.url)) } },
  output: { dir: 'node_modules/.cache/build', entryFileNames: '[name].mjs', chunkFileNames: '[name].mjs' },
});
