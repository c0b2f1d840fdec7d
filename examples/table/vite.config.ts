import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { SOURCE_ALIASES } from '../../scripts/entries.js';

export default defineConfig({
  base: './',
  plugins: [react()],
  resolve: { alias: SOURCE_ALIASES },
  // A module worker can load each game's code when it is chosen.
  worker: { format: 'es' },
  // The scan for dependencies misses workers, and finding one late reloads the page.
  optimizeDeps: { entries: ['index.html', 'src/host/worker.ts'] },
  server: { host: '127.0.0.1' },
  preview: { host: '127.0.0.1' },
});
