import { rmSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { PACKAGES } from '../entries.js';
import { writeCode, writeCommand } from './code.js';
import { emitDeclarations, writeDeclarations } from './declarations.js';
import { writeSchemas } from './schemas.js';
import { targetNamed } from './target.js';

const engineIn = async (file: string) => (await import(pathToFileURL(file).href)).engine;

/** Builds packages, each named as `targetNamed` takes it. */
export async function buildPackages(names: readonly string[]): Promise<void> {
  emitDeclarations(names.map(targetNamed));
  for (const name of names) {
    const target = targetNamed(name);
    const { dist } = target;
    rmSync(dist, { recursive: true, force: true });
    await writeCode(target);
    await writeDeclarations(target);
    if (name === 'root') {
      await writeCommand(target);
      for (const game of PACKAGES.filter((it) => it !== 'core')) {
        writeSchemas(await engineIn(`${dist}/lib/${game}.js`), `${dist}/schemas/${game}`);
      }
    } else if (name !== 'core') writeSchemas(await engineIn(`${dist}/lib/index.js`), `${dist}/schemas`);
  }
}
