import { rmSync } from 'node:fs';
import { GAME_IDS } from '../entries.js';
import { writeCode, writeCommand } from './code.js';
import { EMITTED, emitDeclarations } from './compiler.js';
import { writeTable } from './table.js';
import { type Target, targetNamed } from './target.js';

/** Writes what needs the descriptions: the types, with their hovers, and the JSON Schemas. */
async function writeDescribed(names: readonly string[], emitting: Promise<void>): Promise<void> {
  // Loading these takes a while, so the other programs are started first.
  const { describeGames } = await import('../descriptions/game.js');
  const { writeDeclarations } = await import('./declarations.js');
  const { addHovers } = await import('./hovers.js');
  const { writeSchemas } = await import('./schemas.js');
  const described = await describeGames(GAME_IDS.filter((id) => names.includes('root') || names.includes(id)));
  await emitting;
  addHovers(described, EMITTED);
  for (const name of names) {
    const target = targetNamed(name);
    await writeDeclarations(target);
    for (const game of described.games) {
      if (name === 'root') writeSchemas(game, `${target.dist}/schemas/${game.engine.game}`);
      else if (name === game.engine.game) writeSchemas(game, `${target.dist}/schemas`);
    }
  }
}

async function writePrograms(targets: readonly Target[], root: Target | undefined): Promise<void> {
  for (const target of targets) await writeCode(target);
  if (root) await Promise.all([writeTable(root), writeCommand(root)]);
}

/** Builds packages, each named as `targetNamed` takes it. */
export async function buildPackages(names: readonly string[]): Promise<void> {
  const targets = names.map(targetNamed);
  for (const { dist } of targets) rmSync(dist, { recursive: true, force: true });
  const emitting = emitDeclarations(
    targets.flatMap(({ entries }) => Object.values(entries)),
    EMITTED,
  );
  const root = targets[names.indexOf('root')];
  await Promise.all([emitting, writeDescribed(names, emitting), writePrograms(targets, root)]);
}
