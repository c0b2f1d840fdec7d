import { rmSync } from 'node:fs';
import { describeGames } from '../descriptions/game.js';
import { GAME_IDS } from '../entries.js';
import { writeCode, writeCommand } from './code.js';
import { EMITTED, emitDeclarations, writeDeclarations } from './declarations.js';
import { addHovers } from './hovers.js';
import { writeSchemas } from './schemas.js';
import { targetNamed } from './target.js';

/** Builds packages, each named as `targetNamed` takes it. */
export async function buildPackages(names: readonly string[]): Promise<void> {
  const entries = names.flatMap((name) => Object.values(targetNamed(name).entries));
  const [described] = await Promise.all([
    describeGames(GAME_IDS.filter((id) => names.includes('root') || names.includes(id))),
    emitDeclarations(entries, EMITTED),
  ]);
  addHovers(described, EMITTED);
  for (const name of names) {
    const target = targetNamed(name);
    const { dist } = target;
    rmSync(dist, { recursive: true, force: true });
    await writeCode(target);
    await writeDeclarations(target);
    if (name === 'root') await writeCommand(target);
    for (const game of described.games) {
      if (name === 'root') writeSchemas(game, `${dist}/schemas/${game.engine.game}`);
      else if (name === game.engine.game) writeSchemas(game, `${dist}/schemas`);
    }
  }
}
