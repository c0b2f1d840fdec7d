import { mkdirSync, writeFileSync } from 'node:fs';
import * as z from 'zod';
import type { DescribedGame } from '../descriptions/game.js';
import { sentenceOf } from '../descriptions/meanings.js';
import { originOf } from '../descriptions/shapes.js';

const SCALARS = ['string', 'integer', 'number', 'boolean'];

/** A pack's schema as it applies to a file of changes, in which any field may be left out and any entry removed. */
function asChanges(node: unknown): unknown {
  if (Array.isArray(node)) return node.map(asChanges);
  if (typeof node !== 'object' || node === null) return node;
  const isBound = (key: string, value: unknown): boolean =>
    (key === 'required' && Array.isArray(value)) || (key === 'minItems' && typeof value === 'number');
  const fields = Object.entries(node).filter(([key, value]) => !isBound(key, value));
  // With fields left out, more than one branch of a union may fit.
  const loose = Object.fromEntries(
    fields.map(([key, value]) => [key === 'oneOf' ? 'anyOf' : key, key === 'propertyNames' ? value : asChanges(value)]),
  );
  const orders = { $remove: { const: true }, $replace: {} };
  const { description, ...value } = loose;
  // An object stands for single places of a list.
  if (loose.type === 'array') return { description, anyOf: [value, { type: 'object', properties: orders }] };
  if (SCALARS.includes(String(loose.type)))
    return {
      description,
      anyOf: [value, { type: 'object', properties: orders, minProperties: 1, additionalProperties: false }],
    };
  if (loose.type !== 'object') return loose;
  return { ...loose, properties: { ...(loose.properties as object), ...orders } };
}

/** Gives zod each field's description, and a name in `$defs` for each object that has one in the source. */
function metadataFor(game: DescribedGame, root: z.ZodType): z.core.$ZodRegistry<z.core.JSONSchemaMeta> {
  const named = new Map<string, z.ZodType>();
  const get = (schema: z.ZodType): z.core.JSONSchemaMeta | undefined => {
    if (originOf(schema) === originOf(root)) return undefined;
    const meaning = game.meaningOf(schema);
    if (meaning) return { description: sentenceOf(meaning) };
    const isObject = schema instanceof z.ZodObject && schema === originOf(schema);
    const name = isObject && game.meanings.constantOf(schema)?.name.replace(/Schema$/, '');
    if (!name || (named.get(name) ?? schema) !== schema) return undefined;
    named.set(name, schema);
    return { id: name };
  };
  return Object.assign(z.registry<z.core.JSONSchemaMeta>(), { get });
}

/** Leaves only what every validator knows. */
function toCommonGround({ jsonSchema }: { readonly jsonSchema: z.core.JSONSchema.BaseSchema }): void {
  // zod's own formats, such as `starts_with`, come with a pattern that says the same.
  if (jsonSchema.pattern) delete jsonSchema.format;
  // Drafts 7 and 2020 each refuse the other's way to write a tuple, so it becomes a list of that length.
  const { prefixItems } = jsonSchema;
  if (!prefixItems) return;
  delete jsonSchema.prefixItems;
  const { length } = prefixItems;
  const kinds = [...new Map(prefixItems.map((it) => [JSON.stringify(it), it])).values()];
  Object.assign(jsonSchema, {
    items: kinds.length > 1 ? { anyOf: kinds } : kinds[0],
    minItems: length,
    maxItems: length,
  });
}

/** Writes a game's JSON Schemas into a folder. They name no draft, and mean the same in 7, 2019-09 and 2020-12. */
export function writeSchemas(game: DescribedGame, folder: string): void {
  const { engine, testing } = game;
  const convert = (schema: z.ZodType): z.core.JSONSchema.BaseSchema => {
    const { $schema: _draft, ...json } = z.toJSONSchema(schema, {
      io: 'input',
      metadata: metadataFor(game, schema),
      override: toCommonGround,
    });
    return json;
  };
  const forFiles = (schema: z.ZodType): object => {
    const json = convert(schema);
    const $schema = { type: 'string', description: 'Where an editor finds this schema. The library ignores it.' };
    return { ...json, properties: { $schema, ...json.properties } };
  };
  const schemas = {
    pack: forFiles(engine.packSchema),
    'pack-changes': { ...(asChanges(forFiles(engine.packSchema)) as object), required: ['id'] },
    scenario: forFiles(engine.scenarioSchema),
    ...(testing && { layout: forFiles(testing.layoutSchema) }),
    action: convert(engine.actionSchema),
    event: convert(engine.eventSchema),
    view: convert(engine.viewSchema),
  };
  mkdirSync(folder, { recursive: true });
  for (const [name, schema] of Object.entries(schemas)) {
    writeFileSync(`${folder}/${name}.json`, JSON.stringify({ title: `${engine.title}: ${name}`, ...schema }));
  }
}
