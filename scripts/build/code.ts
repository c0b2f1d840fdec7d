// The JavaScript of a package, for `import` and for `require`.
import { resolve } from 'node:path';
import { type OutputOptions, type Plugin, rolldown } from 'rolldown';
import { withoutDates, writeNotices } from './inlined.js';
import type { Target } from './target.js';

const SHARED = { transform: { target: 'es2022' }, experimental: { attachDebugInfo: 'none' } } as const;

/** Writes the library. */
export async function writeCode(target: Target): Promise<void> {
  const ownEntries: Plugin = {
    name: 'own-entries',
    resolveId: {
      filter: { id: /^@?age-of-sail\// },
      handler: (specifier) => {
        const source = target.sourceOf(specifier);
        return source && { id: resolve(source), moduleSideEffects: false };
      },
    },
  };
  const bundle = await rolldown({
    ...SHARED,
    input: target.entries,
    platform: 'neutral',
    resolve: { mainFields: ['module', 'main'] },
    external: target.isExternal,
    plugins: [ownEntries, withoutDates],
  });
  const files = (extension: string): OutputOptions => ({
    dir: target.dist,
    entryFileNames: `lib/[name].${extension}`,
    chunkFileNames: `chunks/[name]-[hash].${extension}`,
    // The declarations have the doc comments.
    comments: { jsdoc: false },
    minifyInternalExports: false,
  });
  const { output } = await bundle.write({ ...files('js'), format: 'esm' });
  // Jest has no `import()`.
  await bundle.write({ ...files('cjs'), format: 'cjs', dynamicImportInCjs: false });
  await bundle.close();
  const modules = output.flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []));
  writeNotices(target.dist, modules);
}

/** Writes the command, which imports the library by the package's own name. */
export async function writeCommand(root: Target): Promise<void> {
  const bundle = await rolldown({
    ...SHARED,
    input: ['cli/main.ts', 'cli/worker.ts', 'cli/search-worker.ts'],
    platform: 'node',
    external: (specifier) => specifier.startsWith('age-of-sail/') || root.isExternal(specifier),
  });
  await bundle.write({ dir: `${root.dist}/cli`, format: 'esm' });
  await bundle.close();
}
