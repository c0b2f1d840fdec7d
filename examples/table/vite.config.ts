import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { ROOT, SOURCE_ALIASES } from '../../scripts/entries.js';

/** The package's build has just bundled the library, and need not read its source twice more. */
const BUILT_ALIASES = [{ find: /^age-of-sail\/(.+)/, replacement: `${ROOT}dist/lib/$1.js` }];

export default defineConfig(({ mode }) => ({
  base: './',
  // The built table is shipped, with the libraries that are bundled in it.
  build: { license: { fileName: 'licenses.md' }, rolldownOptions: { experimental: { lazyBarrel: true } } },
  plugins: [react()],
  resolve: { alias: mode === 'shipped' ? BUILT_ALIASES : SOURCE_ALIASES },
  // A module worker can load each game's code when it is chosen.
  worker: { format: 'es' },
  // The scan for dependencies misses workers, and finding one late reloads the page.
  optimizeDeps: { entries: ['index.html', 'src/host/worker.ts'] },
  server: { host: '127.0.0.1' },
  preview: { host: '127.0.0.1' },
}));
