import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

const packages = fileURLToPath(new URL('../../packages', import.meta.url));

export default defineConfig({
  base: './',
  // The built table is shipped, with the libraries that are bundled in it.
  build: { license: { fileName: 'licenses.md' } },
  plugins: [react()],
  // The library's public names lead to its source, so the table needs no build of it.
  resolve: { alias: [{ find: /^@?age-of-sail\/([^/]+)(\/.+)?$/, replacement: `${packages}/$1/src$2/index.ts` }] },
  // A module worker can load each game's code when it is chosen.
  worker: { format: 'es' },
  // The scan for dependencies misses workers, and finding one late reloads the page.
  optimizeDeps: { entries: ['index.html', 'src/host/worker.ts'] },
  server: { host: '127.0.0.1' },
  preview: { host: '127.0.0.1' },
});
