import { mkdirSync, writeFileSync } from 'node:fs';
import type { Engine } from 'age-of-sail/core';
import * as z from 'zod';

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

/** Writes a game's JSON Schemas into a folder. */
export function writeSchemas(engine: Engine, folder: string): void {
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
  mkdirSync(folder, { recursive: true });
  for (const [name, schema] of Object.entries(schemas)) {
    writeFileSync(`${folder}/${name}.json`, JSON.stringify({ title: `${engine.title}: ${name}`, ...schema }));
  }
}
