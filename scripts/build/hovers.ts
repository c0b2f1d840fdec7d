// The compiler drops doc comments from the types that it infers, which are those of every schema and rule. This puts
// them back, with their rule numbers, so that an editor shows them.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import type { ESTree } from 'rolldown/utils';
import type * as z from 'zod';
import type { Described, DescribedGame, Entry, Part } from '../descriptions/game.js';
import { type Meaning, Meanings, sentenceOf } from '../descriptions/meanings.js';
import { isSchema } from '../descriptions/notes.js';
import { bare, fieldsOf, partsOf } from '../descriptions/shapes.js';
import { keyName, Source } from '../descriptions/source.js';
import { type Edit, edited } from '../edits.js';

type MeaningOf = (value: unknown) => Meaning | Entry | undefined;

/** A file of declarations, and what its values mean. */
interface Declarations {
  readonly source: Source;
  readonly meaningOf: MeaningOf;
}

/** The field that tells entries of one kind apart, on which an editor is to show the entry's own description. */
const TAGS: Partial<Record<Part, string>> = { actions: 'type', events: 'type', effects: 'op' };
/** An editor shows nothing for a string, so these types list their values' descriptions. */
const LISTS: Readonly<Record<string, Part>> = { DecisionKind: 'decisions', RefusalCode: 'refusals', RollId: 'rolls' };

const safe = (meaning: Meaning): string => sentenceOf(meaning).replaceAll('*/', '*\\/');

/** An option's schema is `true` or its settings, but its type is written as the entry that declares it. */
const fieldsIn = (schema: z.ZodType): object =>
  schema.def.type === 'union' ? { settings: partsOf(schema).at(-1) } : fieldsOf(schema);

function membersOf(node: ESTree.TSTypeLiteral, value: object, file: Declarations): Edit[] {
  const fields = isSchema(value) ? fieldsIn(bare(value)) : value;
  return node.members.flatMap((member) => {
    if (member.type !== 'TSPropertySignature' || !member.typeAnnotation) return [];
    const {
      start,
      key,
      typeAnnotation: { typeAnnotation: type },
    } = member;
    const own: unknown = Reflect.get(fields, keyName(key));
    const meaning = file.meaningOf(own);
    const edits = editsIn(type, own, file);
    if (!meaning) return edits;
    const { text } = file.source;
    const indent = /^ */.exec(text.slice(text.lastIndexOf('\n', start) + 1, start))?.[0];
    const comment = `/** ${safe(meaning)} */\n${indent}`;
    const tag = 'part' in meaning && TAGS[meaning.part];
    if (tag && type.type === 'TSTypeLiteral') {
      const field = `\n${indent}${comment}readonly ${tag}: import('zod').ZodLiteral<'${meaning.name}'>;`;
      return [{ at: type.start + 1, text: field }, ...edits];
    }
    return [{ at: file.source.docOf(member)?.start ?? start, end: start, text: comment }, ...edits];
  });
}

/** Goes down a type and the value that has it, side by side. */
function editsIn(node: ESTree.Node, value: unknown, file: Declarations): Edit[] {
  if (typeof value !== 'object' || value === null) return [];
  const into = (type: ESTree.Node | undefined, inner: unknown): Edit[] => (type ? editsIn(type, inner, file) : []);
  if (node.type === 'TSTypeLiteral') return membersOf(node, value, file);
  if (node.type === 'TSTypeOperator' || node.type === 'TSParenthesizedType') return into(node.typeAnnotation, value);
  if (node.type === 'TSIntersectionType' || node.type === 'TSUnionType')
    return node.types.flatMap((it) => into(it, value));
  const parts: readonly unknown[] = isSchema(value) ? partsOf(value) : Array.isArray(value) ? value : [];
  if (node.type === 'TSTupleType') return node.elementTypes.flatMap((it, index) => into(it, parts[index]));
  if (node.type === 'TSArrayType') return into(node.elementType, parts[0]);
  const all: readonly ESTree.Node[] = ('typeArguments' in node && node.typeArguments?.params) || [];
  const [first, second] = all;
  if (!isSchema(value)) return into(first, 'parts' in value ? value.parts : value);
  const { def } = value;
  // `ZodType<Output, Input, Internals>` has the data in each.
  if (def.type === 'object') return all.flatMap((it) => into(it, value));
  if (def.type === 'record') return into(second, parts[0]);
  if ('in' in def && 'out' in def) {
    const isPreprocess = /^[^<]*ZodPreprocess</.test(file.source.textOf(node));
    return isPreprocess ? into(first, def.out) : [...into(first, def.in), ...into(second, def.out)];
  }
  if (def.type === 'intersection') return [...into(first, parts[0]), ...into(second, parts[1])];
  return into(first, ['union', 'tuple'].includes(def.type) ? value : parts[0]);
}

function listsIn(source: Source, { entries }: DescribedGame): Edit[] {
  return source.declarations('TSTypeAliasDeclaration').flatMap(([{ id }, statement]) => {
    const [doc, listed] = [source.docOf(statement), entries.filter(({ part }) => part === LISTS[id.name])];
    const lines = listed.map((it) => `\n * - \`${it.name}\`: ${safe(it)}`).join('');
    return doc && lines ? { at: doc.end - '*/'.length, text: `\n *${lines}\n ` } : [];
  });
}

function rewrite(path: string, editsFor: (source: Source) => readonly Edit[]): void {
  const source = new Source(path, readFileSync(path, 'utf8'));
  writeFileSync(path, edited(source.text, editsFor(source)));
}

/** Adds the descriptions to the declarations that were emitted into a folder. */
export function addHovers({ notes, games }: Described, folder: string): void {
  const ofCore = new Meanings(notes);
  for (const file of new Set([...notes.values.keys()].map((key) => key.replace(/#.*/, '')))) {
    const path = `${folder}/${file.replace(/ts$/, 'd.ts')}`;
    if (!existsSync(path)) continue;
    const game = games.find(({ engine }) => file.startsWith(`packages/${engine.game}/`));
    const meaningOf: MeaningOf = game?.meaningOf ?? ((value) => (isSchema(value) ? ofCore.of(value) : undefined));
    rewrite(path, (source) =>
      source.declarations('VariableDeclarator').flatMap(([{ id }]) => {
        const type = id.typeAnnotation?.typeAnnotation;
        return type ? editsIn(type, notes.values.get(`${file}#${keyName(id)}`), { source, meaningOf }) : [];
      }),
    );
  }
  for (const game of games) {
    rewrite(`${folder}/packages/${game.engine.game}/src/rules/index.d.ts`, (source) => listsIn(source, game));
  }
}
