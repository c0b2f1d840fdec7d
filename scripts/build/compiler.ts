// The compiler runs once, for every package and both module systems.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../entries.js';
import { runTool } from './tool.js';

/** Where the build has the compiler write. */
export const EMITTED = join(ROOT, 'node_modules/.cache/declarations');
/** TypeScript 7 writes declarations five times as fast as 5, which TypeDoc and our scripts still need. */
const COMPILER = 'typescript-native/bin/tsc';

/** Writes into a folder the declarations of each file that some entries are made of. */
export async function emitDeclarations(entries: readonly string[], folder: string): Promise<void> {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const config = {
    extends: join(ROOT, 'tsconfig.json'),
    compilerOptions: {
      // `npm run typecheck` checks the source, so the build need not.
      noCheck: true,
      noEmit: false,
      declaration: true,
      emitDeclarationOnly: true,
      stripInternal: true,
      rootDir: ROOT,
      outDir: folder,
    },
    files: entries.map((file) => join(ROOT, file)),
    include: [],
  };
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify(config));
  // Each further thread would work out the same shared types again.
  await runTool(COMPILER, '--project', folder, '--singleThreaded');
}
