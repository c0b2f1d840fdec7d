// A schema as tables: one for its fields, and one for each object inside them that has no page of its own.
import * as z from 'zod';
import type { Meaning } from '../descriptions/meanings.js';
import { bare, type Fields, fieldsOf, lineageOf, originOf, partsOf, wrappedBy } from '../descriptions/shapes.js';
import { code, paragraphs, table } from './markdown.js';

/** What the tables need to know of their site. */
export interface Setting {
  meaningOf(field: z.ZodType): Meaning | undefined;
  /** A link to the page of the type that a schema has, if there is one. */
  linkTo(schema: z.ZodType): string | undefined;
  /** Rule numbers, as links. */
  cite(rules: readonly string[]): string;
}

/** A bound above this is there only to refuse absurd input, and means nothing in the game. */
const LARGEST_BOUND = 500;

const anchorOf = (path: string): string =>
  path
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, '-')
    .replace(/-$/, '');
const literal = (value: unknown): string => code(typeof value === 'string' ? `'${value}'` : value);

function numberText(schema: z.ZodNumber): string {
  const [least, most] = [schema.minValue, schema.maxValue].map((it) =>
    Math.abs(it ?? Infinity) > LARGEST_BOUND ? null : it,
  );
  const kind = schema.isInt ? 'integer' : 'number';
  if (least !== null) return most === null ? `${kind}, ${least} or more` : `${kind}, ${least} to ${most}`;
  return most === null ? kind : `${kind}, up to ${most}`;
}

function defaultOf(schema: z.ZodType | undefined): unknown {
  return schema && ('defaultValue' in schema.def ? schema.def.defaultValue : defaultOf(wrappedBy(schema)));
}

/** The tables of one page. */
export class Tables {
  private readonly paths = new Map<z.ZodType, string>();
  private readonly waiting: { schema: z.ZodType; path: string; held: readonly string[] }[] = [];

  /** `isInput` is for what a user writes, in which a field with a default may be left out. */
  constructor(
    private readonly setting: Setting,
    private readonly isInput = false,
  ) {}

  private objectText(schema: z.ZodType, wanted: string, held: readonly string[]): string {
    if (Object.keys(fieldsOf(schema)).length === 0) return code('{}');
    let path = this.paths.get(originOf(schema));
    if (path === undefined) {
      const taken = [...this.paths.values()].filter((it) => it === wanted || it.startsWith(`${wanted}, form `)).length;
      path = taken > 0 ? `${wanted}, form ${taken + 1}` : wanted;
      this.paths.set(originOf(schema), path);
      this.waiting.push({ schema, path, held });
    }
    const last = path.replace(/^.*\.(?=\w)|\[\]|\.\*/g, '');
    return `[{&nbsp;${last}&nbsp;}](#fields-of-${anchorOf(path)})`;
  }

  private typeText(schema: z.ZodType, path: string, held: readonly string[]): string {
    const link = lineageOf(schema).map(this.setting.linkTo).find(Boolean);
    if (link) return link;
    const parts = partsOf(schema);
    const inner = (suffix = ''): string[] => [...new Set(parts.map((it) => this.typeText(it, path + suffix, held)))];
    const grouped = (text = ''): string => (/, | or /.test(text) ? `(${text})` : text);
    if (schema instanceof z.ZodNullable) return `${inner()} or ${code('null')}`;
    if (wrappedBy(schema)) return `${inner()}`;
    if (schema instanceof z.ZodObject) return this.objectText(schema, path, held);
    if (schema instanceof z.ZodArray) return `list of ${grouped(inner('[]')[0])}`;
    if (schema instanceof z.ZodTuple) return `list of ${parts.length}: ${inner('[]').map(grouped).join(', then ')}`;
    if (schema instanceof z.ZodRecord) {
      const key = this.typeText(schema.keyType as z.ZodType, path, held);
      return `record from ${grouped(key)} to ${grouped(inner('.*')[0])}`;
    }
    if (schema._zod.values) return [...schema._zod.values].map(literal).join(', ');
    if (schema instanceof z.ZodUnion) return inner().join(' or ');
    if (schema instanceof z.ZodIntersection) return inner().join(' and ');
    return schema.def.type === 'number' ? numberText(schema as z.ZodNumber) : schema.def.type;
  }

  private table(fields: Fields, path: string, held: readonly string[]): string {
    const rows = Object.entries(fields).map(([name, field]) => {
      const meaning = this.setting.meaningOf(field);
      const rules = meaning?.rules.length ? meaning.rules : held;
      const isOptional = this.isInput ? field._zod.optin !== undefined : field._zod.optout !== undefined;
      const fallback = this.isInput ? JSON.stringify(defaultOf(field)) : undefined;
      const type = this.typeText(field, path ? `${path}.${name}` : name, rules);
      return [
        code(isOptional ? `${name}?` : name),
        fallback && fallback.length < 60 ? `${type}; default ${code(fallback)}` : type,
        meaning?.text ?? '',
        this.setting.cite(rules),
      ];
    });
    const hasMeanings = rows.some(([, , text]) => text);
    return table(
      ['Field', 'Type', ...(hasMeanings ? ['Meaning', 'Rule'] : [])],
      hasMeanings ? rows : rows.map((it) => it.slice(0, 2)),
    );
  }

  private inside(): string {
    const sections: string[] = [];
    for (let next = this.waiting.shift(); next; next = this.waiting.shift()) {
      const { schema, path, held } = next;
      const heading = `<h3 id="fields-of-${anchorOf(path)}"><code>${path.replaceAll('*', '&#42;')}</code></h3>`;
      sections.push(heading, this.table(fieldsOf(schema), path, held));
    }
    return paragraphs(...sections);
  }

  /** The tables for some fields, which come from the rules `held` unless they say otherwise. */
  ofFields(fields: Fields, held: readonly string[] = []): string {
    return paragraphs(this.table(fields, '', held), this.inside());
  }

  /** The tables for a whole type. */
  ofType(schema: z.ZodType, name: string): string {
    const whole = bare(schema);
    if (whole instanceof z.ZodObject) return this.ofFields(fieldsOf(whole));
    const isOwn = (it: z.ZodType): boolean => originOf(it) === originOf(whole);
    const tables = new Tables({ ...this.setting, linkTo: (it) => (isOwn(it) ? undefined : this.setting.linkTo(it)) });
    return paragraphs(`**Values:** ${tables.typeText(whole, name, [])}`, tables.inside());
  }
}
