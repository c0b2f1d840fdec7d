// Writes the JSON Schemas into dist/schemas: every game's for the root package, or one game's for its own.
import { mkdirSync, writeFileSync } from 'node:fs';
import * as z from 'zod';
import { GAMES, gameNamed } from '../cli/games.js';

const SCALARS = ['string', 'integer', 'number', 'boolean'];

/** A pack's schema as it applies to a file of changes, in which any field may be left out and any entry removed. */
function asChanges(node: unknown): unknown {
  if (Array.isArray(node)) return node.map(asChanges);
  if (typeof node !== 'object' || node === null) return node;
  const isBound = (key: string, value: unknown): boolean =>
    (key === 'required' && Array.isArray(value)) || (key === 'minItems' && typeof value === 'number');
  const fields = Object.entries(node).filter(([key, value]) => !isBound(key, value));
  // With fields left out, more than one branch of a union may fit.
  const loose = Object.fromEntries(fields.map(([key, value]) => [key === 'oneOf' ? 'anyOf' : key, asChanges(value)]));
  const orders = { $remove: { const: true }, $replace: {} };
  // An object stands for single places of a list.
  if (loose.type === 'array') return { anyOf: [loose, { type: 'object', properties: orders }] };
  if (SCALARS.includes(String(loose.type)))
    return { anyOf: [loose, { type: 'object', properties: orders, minProperties: 1, additionalProperties: false }] };
  if (loose.type !== 'object') return loose;
  return { ...loose, properties: { ...(loose.properties as object), ...orders } };
}

const [only] = process.argv.slice(2);
for (const id of only ? [only] : Object.keys(GAMES)) {
  const { engine } = await gameNamed(id).load();
  const convert = (schema: z.ZodType): z.core.JSONSchema.BaseSchema =>
    z.toJSONSchema(schema, { io: 'input', reused: 'ref' });
  const forFiles = (schema: z.ZodType): object => {
    const json = convert(schema);
    return { ...json, properties: { $schema: { type: 'string' }, ...json.properties } };
  };
  const schemas = {
    pack: forFiles(engine.packSchema),
    'pack-changes': { ...(asChanges(forFiles(engine.packSchema)) as object), required: ['id'] },
    scenario: forFiles(engine.scenarioSchema),
    action: convert(engine.actionSchema),
    view: convert(engine.viewSchema),
  };
  const folder = only ? 'dist/schemas' : `dist/schemas/${id}`;
  mkdirSync(folder, { recursive: true });
  for (const [name, schema] of Object.entries(schemas)) {
    writeFileSync(`${folder}/${name}.json`, JSON.stringify({ title: `${engine.title}: ${name}`, ...schema }));
  }
}
