// The types of a package.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type Plugin, rolldown } from 'rolldown';
import { dts } from 'rolldown-plugin-dts';
import { entryNamed } from '../entries.js';
import { EMITTED } from './compiler.js';
import type { Target } from './target.js';

/** A game's `Types` are filled in by a block that `stripInternal` drops, so no public type may lead to this file. */
const BUILDERS = /rules[\\/]builders\.d\.ts$/;

const asDeclarations = (path: string): string => path.replace(/\.[jt]s$/, '.d.ts');

/** The plugin prints a field's comment at the end of the line before, where an editor would not find it. */
const withCommentsAbove = (code: string): string =>
  code.replace(/^( *)(.*\S) (?=\/\*\*)/gm, '$1$2\n$1').replace(/^( *)(.*\*\/)(?=\S)/gm, '$1$2\n$1');

/** Writes a package's declarations from those that were emitted, without what none of its exports leads to. */
export async function writeDeclarations(target: Target): Promise<void> {
  const emitted: Plugin = {
    name: 'emitted',
    resolveId: {
      order: 'pre',
      handler(specifier, importer) {
        if (!importer) return specifier;
        if (specifier.startsWith('.')) {
          const id = asDeclarations(join(dirname(importer), specifier));
          return { id, external: BUILDERS.test(id) };
        }
        const [source, entry] = [target.sourceOf(specifier), entryNamed(specifier)];
        if (source) return asDeclarations(join(EMITTED, source));
        return { id: entry ? `@age-of-sail/${entry}` : specifier, external: true };
      },
    },
  };
  const bundle = await rolldown({
    input: Object.fromEntries(
      Object.entries(target.entries).map(([name, file]) => [name, asDeclarations(join(EMITTED, file))]),
    ),
    plugins: [emitted, dts({ dtsInput: true, tsconfig: false })],
    treeshake: { moduleSideEffects: false },
    experimental: { attachDebugInfo: 'none' },
    checks: { pluginTimings: false },
  });
  const { output } = await bundle.generate({
    entryFileNames: 'lib/[name].d.ts',
    chunkFileNames: 'chunks/[name]-[hash].d.ts',
    minifyInternalExports: false,
  });
  await bundle.close();
  for (const file of output) {
    // Rolldown adds a chunk of helpers, which types have no use for.
    if (file.type !== 'chunk' || file.name === 'rolldown-runtime') continue;
    const stray = file.imports.find((it) => !/^(lib|chunks)\//.test(it) && !target.isExternal(it));
    if (stray) throw new Error(`The types in ${file.fileName} need ${stray}, which a user will not have.`);
    const path = `${target.dist}/${file.fileName}`;
    mkdirSync(dirname(path), { recursive: true });
    const code = withCommentsAbove(file.code);
    writeFileSync(path, code);
    writeFileSync(path.replace(/ts$/, 'cts'), code.replace(/( from "\.[^"]*)\.js"/g, '$1.cjs"'));
  }
}
