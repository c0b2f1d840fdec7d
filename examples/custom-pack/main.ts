// npx tsx examples/custom-pack/main.ts: replaces one table and one ship with the values in my-copy.json.
import { readFileSync } from 'node:fs';
import { overridePack, parseJson, reconstructedParts } from 'age-of-sail/core';
import { createEngine, defaultPack } from 'age-of-sail/flying-colors';

const changes = parseJson(readFileSync(new URL('my-copy.json', import.meta.url), 'utf8'), 'my-copy.json');

/** Flying Colors over the changed pack. */
export const engine = createEngine(overridePack(defaultPack, changes));

console.log(`Still reconstructed in "${engine.pack.id}":`);
for (const { path, id } of reconstructedParts(engine.pack)) console.log(`  ${path}${id ? ` (${id})` : ''}`);
