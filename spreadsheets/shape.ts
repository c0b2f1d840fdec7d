// What a pack's schema allows at each place, read from its JSON Schema.
import type { Engine } from 'age-of-sail/core';
import { listOf } from 'age-of-sail/core/authoring';
import * as z from 'zod';
import { hasFields, type Path, valueAt } from './data.js';

type Schema = z.core.JSONSchema.JSONSchema;

const schemas = (...found: readonly unknown[]): Schema[] => found.filter(hasFields);

/** The fields of an object, and the keys of a record that lists them. */
function fieldsOf({ properties, propertyNames, additionalProperties }: Schema): Record<string, unknown> {
  const keys = schemas(propertyNames)[0]?.enum ?? [];
  return properties ?? Object.fromEntries(keys.map((key) => [key, additionalProperties]));
}

/** The values that may stand at one place in a pack. */
export class Shape {
  /** One for each branch of a union. */
  readonly options: readonly Schema[];
  /** Whether the value may be left out. */
  readonly isOptional: boolean;
  readonly #root: Schema;
  readonly #parts = new Map<string | number, Shape>();

  constructor(root: Schema, given: readonly Schema[], isOptional = false) {
    const branches = (schema: Schema): Schema[] => {
      if (schema.$ref) return schemas(valueAt(root, schema.$ref.split('/').slice(1))).flatMap(branches);
      if (Array.isArray(schema.type)) return schema.type.map((type) => ({ ...schema, type }));
      return (schema.anyOf ?? schema.oneOf)?.flatMap(branches) ?? [schema];
    };
    this.#root = root;
    this.options = given.flatMap(branches);
    this.isOptional = isOptional;
  }

  /** The shape of a game's pack. */
  static of({ packSchema }: Engine): Shape {
    const root = z.toJSONSchema(packSchema, { io: 'input', unrepresentable: 'any' });
    return new Shape(root, [root]);
  }

  /** Whether a value of one of these JSON types may stand here. */
  allows(...types: readonly string[]): boolean {
    return this.options.some(({ type }) => types.includes(String(type)));
  }

  /** Whether every value here but `null` is of that type. */
  isOnly(type: 'object' | 'array'): boolean {
    return this.allows(type) && this.options.every((option) => option.type === type || option.type === 'null');
  }

  /** Whether no object or list may stand here. */
  get isScalar(): boolean {
    return !this.allows('object', 'array');
  }

  /** The names of the fields, in all branches. */
  get keys(): readonly string[] {
    return [...new Set(this.options.flatMap((option) => Object.keys(fieldsOf(option))))];
  }

  /** The set words and numbers that may stand here. */
  get choices(): readonly unknown[] {
    return [...new Set(this.options.flatMap((option) => option.enum ?? ('const' in option ? [option.const] : [])))];
  }

  /** The fewest and the most items of a list. */
  get lengths(): readonly [number, number] {
    const list = this.options.find(({ type }) => type === 'array');
    const fixed = list?.prefixItems?.length;
    return [fixed ?? list?.minItems ?? 0, fixed ?? list?.maxItems ?? Number.POSITIVE_INFINITY];
  }

  /** What may be typed here, in a few words; nothing for free text. */
  get hint(): string {
    if (this.isOnly('array'))
      return this.at([0]).isScalar ? `a list with commas (${this.at([0]).hint || 'ids'})` : 'JSON';
    if (this.isOnly('object')) return 'JSON';
    const ranges = this.options.flatMap(({ type, minimum, maximum }) => {
      if (type === 'boolean') return ['yes', 'no'];
      if (minimum === undefined || maximum === undefined) return [];
      return maximum === Number.MAX_SAFE_INTEGER ? `${minimum} or more` : `from ${minimum} to ${maximum}`;
    });
    const words = [...new Set([...this.choices.map(String), ...ranges])];
    return listOf(this.allows('null') ? [...(words.length > 0 ? words : ['an id']), '- for none'] : words, 'or');
  }

  /** The shape of a part. It has no options if there is no such part. */
  at([key, ...rest]: Path): Shape {
    if (key === undefined) return this;
    const part = this.#parts.get(key) ?? this.#part(key);
    this.#parts.set(key, part);
    return part.at(rest);
  }

  /** The shape of the branches whose set fields, such as a card's `type`, agree with an object. */
  narrowedTo(value: Record<string, unknown>): Shape {
    if (this.options.length === 1) return this;
    const agrees = (option: Schema): boolean =>
      Object.entries(fieldsOf(option)).every(
        ([key, field]) => (valueAt(field, ['const']) ?? value[key]) === value[key],
      );
    return new Shape(
      this.#root,
      this.options.filter((option) => option.type === 'object' && agrees(option)),
    );
  }

  #part(key: string | number): Shape {
    if (typeof key === 'number') {
      return new Shape(this.#root, schemas(...this.options.map((list) => list.prefixItems?.[key] ?? list.items)));
    }
    const objects = this.options.filter(({ type }) => type === 'object');
    const fields = schemas(...objects.map((object) => fieldsOf(object)[key] ?? object.additionalProperties));
    return new Shape(this.#root, fields, !objects.every(({ required }) => required?.includes(key)));
  }
}
